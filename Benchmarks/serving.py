"""Times the server on a large sample catalogue, with wrk on loopback. See `make bench-server`."""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import workload

# Takes its paths, one on each line, from the file that is its argument.
WRK_SCRIPT = """
local requests, turn = {}, 0
function init(args)
  for path in io.lines(args[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request() turn = turn % #requests + 1; return requests[turn] end
function done(run, latency)
  local e = run.errors
  print(run.requests / run.duration * 1e6, latency:percentile(99) / 1000,
    e.connect + e.read + e.write + e.status + e.timeout)
end
"""
WORDS = ["lisbon", "cosy flat", "terrace", "kyoto house", "pool", "sea view", "new york", "cabin"]
AMENITIES = ["wifi", "kitchen", "pool", "parking", "washer", "air-conditioning"]


class Server:
    def __init__(self, staybnb: str, database: Path) -> None:
        start = time.perf_counter()
        flags = ["--db", str(database), "--port", "0", "--tiles", "none", "--booking-limit", "0"]
        self.process = subprocess.Popen(
            [staybnb, "serve", *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rsplit(":", 1)[1])
        self.seconds_to_ready = time.perf_counter() - start

    def ask(self, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        with closing(HTTPConnection("127.0.0.1", self.port)) as link:
            link.request(
                "POST" if body else "GET", path, json.dumps(body) if body else None, headers
            )
            reply = link.getresponse()
            content = reply.read()
        assert reply.status < 300, content
        return json.loads(content) if path.startswith("/api") else content

    def megabytes(self) -> float:
        return (
            int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024
        )

    def load(self, paths: list[str], seconds: int) -> tuple[float, float, int]:
        """Requests a second, p99 in milliseconds, and errors."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "script.lua").write_text(WRK_SCRIPT)
            Path(folder, "paths").write_text("\n".join(paths))
            flags = ["-t1", "-c16", f"-d{seconds}s", "-s", "script.lua"]
            address = f"http://127.0.0.1:{self.port}"
            output = subprocess.check_output(
                ["wrk", *flags, address, "paths"], cwd=folder, text=True
            )
        rate, p99, errors = output.splitlines()[-1].split()
        return float(rate), float(p99), int(errors)


def dates(dice: random.Random) -> dict[str, str]:
    arrival = date.today() + timedelta(dice.randint(2, 300))
    return {"checkIn": str(arrival), "checkOut": str(arrival + timedelta(dice.randint(1, 30)))}


def marker_paths(stays: list[dict], dice: random.Random) -> Iterator[str]:
    """Views of 1280 x 800 at zooms 2 to 16, four in five with a price range, amenity or party."""
    for _ in range(20_000):
        stay, zoom, low = dice.choice(stays), dice.choice(workload.ZOOMS), dice.randint(20, 150)
        prices = {"minPrice": low, "maxPrice": low + dice.randint(30, 300)}
        amenity, party = {"amenity": dice.choice(AMENITIES)}, {"guests": dice.randint(2, 6)}
        choices: list[dict] = [{}, prices, prices | amenity, amenity | party, prices | party]
        box = ",".join(f"{x:.6f}" for x in workload.box(stay["longitude"], stay["latitude"], zoom))
        yield "/api/v1/markers?" + urlencode({"bbox": box, "zoom": zoom, **dice.choice(choices)})


def book_until(stop: threading.Event, server: Server, stays: list[dict], made: list[str]) -> None:
    """Makes a booking every 50 ms, and cancels it so that the run can be repeated."""
    for stay in stays * 100:
        if stop.wait(0.05):
            return
        quote, arrival = stay["quote"], date.today() + timedelta(2)
        trip = {"checkIn": str(arrival), "checkOut": str(arrival + timedelta(quote["nights"]))}
        guest = {"guests": quote["guests"], "name": "Test Guest", "email": "guest@example.com"}
        body = {"listing": stay["id"], "expectedTotal": quote["total"], **trip, **guest}
        made.append(server.ask("/api/v1/bookings", body)["token"])
        with closing(HTTPConnection("127.0.0.1", server.port)) as link:
            link.request("DELETE", f"/api/v1/bookings/{made[-1]}")
            assert link.getresponse().status == 200


def report_searches(server: Server, dice: random.Random) -> None:
    """Each search is one that the server has not seen, so none comes from its memory."""
    texts = [{"q": word[:length]} for word in WORDS for length in range(1, len(word) + 1)]
    searches = {
        "Text search": list({text["q"].strip(): text for text in texts}.values()),
        "Date search": [dates(dice) for _ in range(30)],
        "First page of cards": [{"sort": s} for s in ("recommended", "price", "rating")] * 10,
    }
    for name, queries in searches.items():
        times = []
        for query in queries:
            start = time.perf_counter()
            server.ask("/?" + urlencode(query))
            times.append((time.perf_counter() - start) * 1000)
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def report(server: Server, seconds: int) -> None:
    dice = random.Random(1)
    count = server.ask("/api/v1/catalog")["count"]
    print(f"{count:,} stays: ready in {server.seconds_to_ready:.2f} s, {server.megabytes():.0f} MB")
    stays = server.ask("/api/v1/listings?limit=500")["listings"]
    report_searches(server, dice)
    paths = list(marker_paths(stays, dice))
    health = server.load(["/healthz"], max(1, seconds // 6))[0]
    print(f"/healthz: {health:,.0f} a second")

    def markers(name: str, seconds: int) -> None:
        before = server.megabytes()
        rate, p99, errors = server.load(paths, seconds)
        print(
            f"{name}: {rate:,.0f} a second (1/{health / rate:.1f} of /healthz), p99 {p99:.1f} ms, "
            f"{errors} errors, {before:.0f} MB before and {server.megabytes():.0f} MB after"
        )

    markers(f"Markers for {seconds} s", seconds)
    stop = threading.Event()
    made: list[str] = []
    guest = threading.Thread(target=book_until, args=(stop, server, stays, made))
    guest.start()
    markers("Markers while guests book", max(1, seconds // 6))
    stop.set()
    guest.join()
    print(f"Bookings made and cancelled meanwhile: {len(made)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--db", type=Path, help="kept for the next run; made where it is missing")
    parser.add_argument("--staybnb", default=".build/release/staybnb")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = options.db or Path(folder, "bench.db")
        if not database.exists():
            sample = [options.staybnb, "sample", "--count", str(options.count)]
            with subprocess.Popen(sample, stdout=subprocess.PIPE) as lines:
                load = [options.staybnb, "import", "/dev/stdin", "--db", database]
                subprocess.run(load, stdin=lines.stdout, stdout=subprocess.DEVNULL, check=True)
        server = Server(options.staybnb, database)
        try:
            report(server, options.seconds)
        finally:
            server.process.terminate()
            server.process.wait()


if __name__ == "__main__":
    main()
