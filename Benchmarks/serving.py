"""Times the server on a large sample catalogue, beside PostgreSQL. See `make bench-server`."""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

import calendars
import postgres
import workload
from server import Server, load_sample, wrk

WORDS = ["lisbon", "cosy flat", "terrace", "kyoto house", "pool", "sea view", "new york", "cabin"]
AMENITIES = ["wifi", "kitchen", "pool", "parking", "washer", "air-conditioning"]


def dates(dice: random.Random) -> dict[str, str]:
    arrival = date.today() + timedelta(dice.randint(2, 300))
    return {"checkIn": str(arrival), "checkOut": str(arrival + timedelta(dice.randint(2, 14)))}


def marker_paths(stays: list[dict], dice: random.Random) -> Iterator[str]:
    """Views of 1280 x 800 at zooms 2 to 16, four in five with a price range, amenity or party."""
    for _ in range(20_000):
        stay, zoom, low = dice.choice(stays), dice.choice(workload.ZOOMS), dice.randint(20, 150)
        prices = {"minPrice": low, "maxPrice": low + dice.randint(30, 300)}
        amenity, party = {"amenity": dice.choice(AMENITIES)}, {"guests": dice.randint(2, 6)}
        choices: list[dict] = [{}, prices, prices | amenity, amenity | party, prices | party]
        box = ",".join(f"{x:.6f}" for x in workload.box(stay["longitude"], stay["latitude"], zoom))
        yield "/api/v1/markers?" + urlencode({"bbox": box, "zoom": zoom, **dice.choice(choices)})


def book_until(stop: threading.Event, server: Server, made: list[str]) -> None:
    """Makes a booking every 50 ms, and cancels it."""
    trip = dates(random.Random(2))
    for stay in server.ask("/api/v1/listings?limit=500&" + urlencode(trip))["listings"] * 100:
        if stop.wait(0.05):
            return
        quote = stay["quote"]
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
        "First page of cards": [{"sort": s} for s in ("recommended", "rating")] * 10,
        "First page by total": [{"sort": s} for s in ("total", "total-desc")] * 10,
    }
    for name, queries in searches.items():
        times = []
        for query in queries:
            start = time.perf_counter()
            server.ask("/?" + urlencode(query))
            times.append((time.perf_counter() - start) * 1000)
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def report_starts(staybnb: str, plain: Path, booked: Path, rounds: int) -> None:
    """The two catalogues take turns, so that other work on the machine slows both alike."""
    times: dict[Path, list[float]] = {plain: [], booked: []}
    for database in [plain, booked] * rounds:
        with closing(Server(staybnb, database)) as server:
            times[database].append(server.seconds_to_ready)
    without, full = (statistics.median(seconds) for seconds in times.values())
    print(
        f"Start: {full:.2f} s, and {without:.2f} s with no calendars ({full / without:.2f} times)"
    )


def report_against(peer: postgres.Postgres, server: Server, rounds: int) -> None:
    """Both get the same new dates, and must give the same count and the same first page."""
    dice = random.Random(3)
    for sort in ("price", "total"):
        ours, theirs = [], []
        for trip in [dates(dice) for _ in range(rounds)]:
            start = time.perf_counter()
            page = server.ask("/api/v1/listings?" + urlencode({"sort": sort, **trip}))
            ours.append((time.perf_counter() - start) * 1000)
            check_in, check_out = map(date.fromisoformat, trip.values())
            answer = peer.search(check_in, check_out, by_total=sort == "total")
            theirs.append(answer.milliseconds)
            assert page["total"] == answer.total
            assert [stay["id"] for stay in page["listings"]] == answer.ids
        mine, other = statistics.median(ours), statistics.median(theirs)
        print(
            f"New dates by {sort}: median {mine:.1f} ms, slowest {max(ours):.1f} ms; "
            f"PostgreSQL {other:,.0f} ms ({other / mine:.0f} times)"
        )


def report_edits(server: Server, staybnb: str, database: Path, rounds: int) -> None:
    """Each edit is made by a command. Its cost is the processor time that the server then uses."""
    stay = server.ask("/api/v1/listings?limit=1")["listings"][0]
    marker = f"/api/v1/listings/{stay['id']}/marker?zoom=19"
    del stay["quote"]

    def run(*command: str, text: str = "") -> None:
        arguments = [staybnb, *command, "--db", str(database)]
        subprocess.run(arguments, input=text, text=True, stdout=subprocess.DEVNULL, check=True)

    def edit(kind: str, number: int) -> None:
        if kind == "setting":
            run("settings", "--name", f"Site {number}")
            time.sleep(1.1)
            assert server.ask("/api/v1/catalog")["name"] == f"Site {number}"
            return
        field = {"price": "pricePerNight", "title": "title", "description": "description"}[kind]
        stay[field] = 5000 + number if kind == "price" else f"Edited{number}x"
        run("import", "/dev/stdin", text=json.dumps(stay))
        time.sleep(1.1)
        seen_by = {"price": f"&minPrice={stay[field]}", "title": f"&q={stay[field]}"}
        deadline = time.monotonic() + 120
        while not server.ask(marker + seen_by.get(kind, "")):
            assert time.monotonic() < deadline, f"The new {kind} never showed"
            time.sleep(0.2)

    for kind in ("price", "title", "description", "setting"):
        before = server.cpu_seconds()
        for number in range(rounds):
            edit(kind, number)
        cost = (server.cpu_seconds() - before) / rounds
        print(
            f"A changed {kind}: {cost * 1000:.0f} ms of processor time, "
            f"{cost / server.cpu_seconds_to_ready:.1%} of a start's; "
            f"{server.megabytes():.0f} MB after {rounds}"
        )


def report_load(server: Server, seconds: int) -> None:
    dice = random.Random(1)
    stays = server.ask("/api/v1/listings?limit=500")["listings"]
    report_searches(server, dice)
    paths = list(marker_paths(stays, dice))
    health = wrk(server.port, ["/healthz"], max(1, seconds // 6))[0]
    print(f"/healthz: {health:,.0f} a second")

    def markers(name: str, seconds: int, query: str = "") -> None:
        before = server.megabytes()
        rate, p99, errors = wrk(server.port, [path + query for path in paths], seconds)
        print(
            f"{name}: {rate:,.0f} a second (1/{health / rate:.1f} of /healthz), p99 {p99:.1f} ms, "
            f"{errors} errors, {before:.0f} MB before and {server.megabytes():.0f} MB after"
        )

    markers(f"Markers for {seconds} s", seconds)
    for order in ("recommended", "total"):
        start = time.perf_counter()
        server.ask(f"{paths[0]}&layout=ranked&sort={order}")
        print(f"The first ranked view by {order}: {(time.perf_counter() - start) * 1000:.0f} ms")
        markers(f"Price pins by {order}", max(1, seconds // 6), f"&layout=auto&sort={order}")
    stop = threading.Event()
    made: list[str] = []
    guest = threading.Thread(target=book_until, args=(stop, server, made))
    guest.start()
    markers("Markers while guests book", max(1, seconds // 6))
    stop.set()
    guest.join()
    print(f"Bookings made and cancelled meanwhile: {len(made)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=10, help="of each search and each edit")
    parser.add_argument("--db", type=Path, help="kept for the next run; made where it is missing")
    parser.add_argument("--staybnb", default=".build/release/staybnb")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = options.db or Path(folder, "bench.db")
        if not database.exists():
            load_sample(options.staybnb, options.count, database)
        booked = Path(shutil.copy(database, Path(folder, "calendars.db")))
        calendars.add_blocks(booked)
        report_starts(options.staybnb, database, booked, (options.rounds + 1) // 2)
        with closing(Server(options.staybnb, booked)) as server:
            count = server.ask("/api/v1/catalog")["count"]
            print(f"{count:,} stays with calendars: {server.megabytes():.0f} MB at the start")
            with postgres.holding(booked) as peer:
                report_against(peer, server, options.rounds)
            report_load(server, options.seconds)
            report_edits(server, options.staybnb, booked, options.rounds)


if __name__ == "__main__":
    main()
