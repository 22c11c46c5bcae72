"""Sends many bookings at once, more cheaply than a thread for each could."""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass, field
from uuid import uuid4


@dataclass
class Result:
    statuses: Counter[int] = field(default_factory=Counter)
    # The 503s, after each of which the same request was sent again.
    retries: int = 0
    seconds: float = 0


def send(ports: list[int], bodies: list[dict], clients: int) -> Result:
    """All clients connect before any starts. They take the ports and the bodies in turn."""
    return asyncio.run(asyncio.wait_for(_send(ports, bodies, clients), timeout=600))


async def _send(ports: list[int], bodies: list[dict], clients: int) -> Result:
    result, waiting = Result(), iter([_request(body) for body in bodies])
    links = [
        await asyncio.open_connection("127.0.0.1", ports[number % len(ports)])
        for number in range(clients)
    ]

    async def client(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        for request in waiting:
            while (status := await _ask(reader, writer, request)) == 503:
                result.retries += 1
                await asyncio.sleep(5)
            result.statuses[status] += 1
        writer.close()

    start = time.perf_counter()
    await asyncio.gather(*(client(*link) for link in links))
    result.seconds = time.perf_counter() - start
    return result


def _request(body: dict) -> bytes:
    text = json.dumps(body)
    head = [
        "POST /api/v1/bookings HTTP/1.1",
        "Host: test",
        "Content-Type: application/json",
        f"Idempotency-Key: {uuid4()}",
        f"Content-Length: {len(text)}",
    ]
    return "\r\n".join([*head, "", text]).encode()


async def _ask(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, request: bytes) -> int:
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0]))
    return int(head.split()[1])
