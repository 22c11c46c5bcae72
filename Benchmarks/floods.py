"""Times an ordinary guest, alone and beside clients who are not ordinary."""

import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from harness import crowds
from harness.server import Server
from server import wrk
from serving import WORDS, dates, marker_paths

WORLD = {"bbox": "-180,-85,180,85", "zoom": 2}


def joined(first: str, second: Callable[[int], object], dice: random.Random) -> dict[str, str]:
    """Sixteen terms of two words each, in a new order, so that no answer comes from a cache."""
    return {"q": " ".join(f"{first}+{second(n)}" for n in dice.sample(range(1, 17), 16))}


# Each gives a new request of a kind that is dear.
SEARCHES: dict[str, Callable[[random.Random], tuple[str, dict]]] = {
    "w+1 w+2 … w+16": lambda dice: ("/", joined("w", str, dice)),
    "16 joined terms that match": lambda dice: (
        "/",
        joined("in", lambda _: dice.choice("tal"), dice),
    ),
    "the highest totals for new dates": lambda dice: ("/", dates(dice) | {"sort": "total-desc"}),
    "the histogram of totals": lambda dice: ("/api/v1/totals", {"guests": dice.randint(1, 2)}),
    "the world's pins by total": lambda dice: (
        "/api/v1/markers",
        WORLD | {"layout": "ranked", "sort": "total-desc", "minTotal": dice.randint(1, 999)},
    ),
    "500 cards for new dates": lambda dice: ("/", dates(dice) | {"limit": 500}),
    "500 cards by total": lambda dice: (
        "/",
        {"sort": "total-desc", "limit": 500, "minTotal": dice.randint(1, 999)},
    ),
}


def guest_paths(server: Server) -> list[str]:
    """A search by text or dates, three views of the map, and a stay, over and over."""
    dice = random.Random(5)
    stays = server.json("/api/v1/listings", limit=500)["listings"]
    views, paths = marker_paths(stays, dice), []
    for _ in range(2000):
        paths.append("/?" + urlencode(dice.choice([{"q": dice.choice(WORDS)}, dates(dice)])))
        paths += [next(views) + "&layout=auto" for _ in range(3)]
        paths.append(f"/stays/{dice.choice(stays)['id']}")
    return paths


def timed(server: Server, paths: list[str], seconds: float, pause: float = 0) -> list[float]:
    """The milliseconds that each request takes, until the paths or the seconds are used up."""
    times, end = [], time.monotonic() + seconds
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as link:
        for path in paths:
            start = time.perf_counter()
            link.request("GET", path)
            reply = link.getresponse()
            assert reply.read() and reply.status == 200, f"{path} answered {reply.status}"
            times.append((time.perf_counter() - start) * 1000)
            time.sleep(pause)
            if time.monotonic() > end:
                break
    return times


def worst_ratio(server: Server, idle: int, seconds: int) -> float:
    """Prints the guest's p99 in each case, and returns the most that it grew."""
    paths, dice = guest_paths(server), random.Random(6)

    def p99() -> float:
        return statistics.quantiles(timed(server, paths, seconds, pause=0.003), n=100)[98]

    timed(server, paths, 1)
    alone = statistics.median(p99() for _ in range(3))
    print(f"  alone: p99 {alone:.1f} ms")
    ratios = []

    def report(case: str, beside: float) -> None:
        ratios.append(beside / alone)
        print(f"  beside {case}: p99 {beside:.1f} ms ({ratios[-1]:.1f} times)")

    with crowds.connections(server, idle) as sockets:
        report(f"{idle:,} idle connections", p99())
        # One that the server had closed would fail here.
        sockets[0].sendall(crowds.get("/healthz"))
        assert sockets[0].recv(12) == b"HTTP/1.1 200"
    for name, search in SEARCHES.items():
        dear = [f"{path}?{urlencode(query)}" for path, query in (search(dice) for _ in range(2000))]
        cost = statistics.median(timed(server, dear[-9:], 60))
        with ThreadPoolExecutor(1) as pool:
            flood = pool.submit(wrk, server.port, dear, seconds + 1, connections=4)
            time.sleep(0.5)
            report(f"4 clients on {name}, {cost:.1f} ms each", p99())
            assert flood.result()[2] == 0, "a dear search failed"
    return max(ratios)
