"""The server's line for each request."""

import re
import socket
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from http.client import HTTPConnection

import pytest

from harness.bookings import book
from harness.cli import PATIENCE_SECONDS, command_line
from harness.listings import listing, write_json_lines
from harness.operator import Operator

LINE = re.compile(r"(\S+Z) (\S+) (\S+) (\d{3}|-) (\d+) \d+\.\d{3}ms")
STAY = listing()


def logged(server):
    """Stops the server, and returns each request's method, path, status and bytes."""
    server.stop()
    lines = server.log.splitlines()
    first = next(index for index, line in enumerate(lines) if LINE.fullmatch(line))
    matches = [LINE.fullmatch(line) for line in lines[first:]]
    assert all(matches), server.log
    for match in matches:
        assert abs(datetime.now(UTC) - datetime.fromisoformat(match[1])).total_seconds() < 3000
    return sorted(" ".join(match.groups()[1:]) for match in matches)


def test_each_request_gets_one_line_and_refusals_too(serve):
    server = serve([STAY])
    expected = []
    for method, path, query, body, status in [
        ("GET", f"/stays/{STAY['id']}", "?guests=2", None, 200),
        ("HEAD", "/healthz", "", None, 200),
        ("GET", "/no/such.page", "", None, 404),
        ("POST", "/api/v1/bookings", "", b"x" * 70_000, 413),
        ("GET", "/api/v1/listings", "?" + "a=1&" * 2000, None, 414),
    ]:
        reply = server.request(method, path + query, body=body)
        assert reply.status == status
        expected.append(f"{method} {path} {status} {len(reply.body)}")
    assert logged(server) == sorted(expected)


def test_a_request_that_its_client_gives_up_has_no_status(serve):
    server = serve([STAY])
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as link:
        link.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n")
        link.sendall(b"Expect: 100-continue\r\n\r\n")
        assert b"100" in link.recv(100)
    assert logged(server) == ["POST / - 0"]


def test_secrets_and_control_characters_stay_out(serve):
    server = serve([STAY])
    token = book(server, STAY, "2090-06-10", "2090-06-13").json()["token"]
    address = Operator(server)("calendar", "address", STAY["id"]).stdout
    feed = re.search(r"/calendars/(\w+)", address)[1]
    paths = {
        f"/trips/{token}": "/trips/* 200",
        f"/trips/{token}/calendar.ics": "/trips/*/calendar.ics 200",
        f"/api/v1/bookings/{token}": "/api/v1/bookings/* 200",
        f"/calendars/{feed}.ics": "/calendars/* 200",
        f"/calendar/{feed}.ics": "/calendar/* 404",
        f"/fragments/trips?token={token}": "/fragments/trips 200",
        f"/fragments/trips%3Ftoken={token}": "/fragments/* 404",
        f"/trips/{token[:-1]}": "/trips/* 404",
        f"/trip/{token[:16]}/{token[16:].upper()}": "/trip/*/* 404",
        f"/stays/{token}": "/stays/* 404",
        "/guest@example.com/guest%2540example.com": "/*/* 404",
        "/a%0AGET%20x/%0D/%1B/%E2%80%A8": "/*/*/*/* 404",
        "/x/" + "y" * 5000: "/x/* 404",
    }
    for path in paths:
        server.get(path)
    shown = [" ".join(line.split()[1:3]) for line in logged(server)]
    booking = ["/api/v1/bookings 201", f"/api/v1/listings/{STAY['id']}/quote 200"]
    assert sorted(shown) == sorted([*paths.values(), *booking])


def test_quiet_logs_no_request(serve):
    server = serve([STAY], "--quiet")
    assert server.get("/healthz").status == 200
    server.stop()
    assert "healthz" not in server.log


@pytest.mark.parametrize("is_read", [False, True])
def test_a_full_pipe_holds_up_neither_requests_nor_the_stop(staybnb, tmp_path, is_read):
    staybnb("import", write_json_lines(tmp_path / "stays.jsonl", [STAY]))
    count, pipes = 7000, {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command_line("serve", "--port", 0), cwd=tmp_path, **pipes) as process:
        try:
            port = int(process.stdout.readline().rsplit(":", 1)[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as link:
                for _ in range(count):
                    link.request("GET", "/api/" + "x" * 190)
                    assert link.getresponse().read()
            process.terminate()
            if is_read:
                log = process.stderr.read()
                dropped = sum(map(int, re.findall(r"lines dropped: (\d+)", log)))
                assert dropped > 0
                assert len(LINE.findall(log)) + dropped == count
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()
