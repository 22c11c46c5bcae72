"""Holds several servers on PostgreSQL to their goals, and fails if one is missed. See `make reach`.

PostgreSQL has its default settings, so each commit is synced to disk.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path

import calendars
import floods
import racers
from harness import cli, crowds
from harness.bookings import book, request_for
from harness.databases import connect, query
from harness.fake_stripe import FakeStripe
from harness.listings import listing
from harness.mail import MailServer
from harness.operator import eventually
from harness.relay import Relay
from harness.server import Server, serving
from harness.storm import Storm
from server import load_sample, wrk
from serving import marker_paths
from throwaway_postgres import Postgres

FLAGS = ("--booking-limit", 0, "--quiet")
NIGHT = date(2090, 1, 1)


class Reach:
    """Each part prints its figures, and returns whether they meet its goal."""

    def __init__(self, options: argparse.Namespace, folder: Path, postgres: Postgres) -> None:
        self.options, self.folder, self.postgres = options, folder, postgres

    @cached_property
    def catalogues(self) -> dict[str, Path | str]:
        """The same sample stays, with a year of blocks, on each engine."""
        file, database = self.folder / "sample.db", self.postgres.new_database()
        load_sample(str(cli.BINARY), self.options.count, file)
        calendars.add_blocks(file)
        start = time.perf_counter()
        copied = cli.run("copy", "--db", file, "--to", database, cwd=self.folder)
        print(
            f"{copied.stdout.splitlines()[-1]} The copy took {time.perf_counter() - start:.0f} s."
        )
        # So that autovacuum does not do it during a measurement.
        with connect(database) as link:
            link.autocommit = True
            link.execute("VACUUM")
        return {"SQLite": file, "PostgreSQL": database}

    @contextmanager
    def servers(self, count: int, database: Path | str, stays: int = 0) -> Iterator[list[Server]]:
        with serving(self.folder) as serve:
            first = serve([listing(number + 1) for number in range(stays)], *FLAGS, db=database)
            yield [first, *(serve([], *FLAGS, db=database) for _ in range(count - 1))]

    def race(self) -> bool:
        count = self.options.racers
        with self.servers(3, self.postgres.new_database(), stays=1) as servers:
            trips = [(NIGHT + timedelta(n), NIGHT + timedelta(n + 3)) for n in range(3)]
            bodies = [request_for(servers[0], listing(1), *trip) for trip in trips]
            result = racers.send(
                [one.port for one in servers], [bodies[n // 3 % 3] for n in range(count)], count
            )
            [[stored]] = query(servers[0].db, "SELECT count(*) FROM bookings")
        print(
            f"{count:,} racers: {dict(result.statuses)} in {result.seconds:.0f} s, after "
            f"{result.retries:,} retries of a 503; bookings stored: {stored}"
        )
        return result.statuses == {201: 1, 409: count - 1} and stored == 1

    def kills(self) -> bool:
        kills = self.options.kills
        with MailServer(self.folder) as mail, FakeStripe() as stripe, serving(self.folder) as serve:
            storm = Storm(serve, self.postgres, mail, stripe)
            storm.run(server_kills=kills, database_kills=kills // 10)
            faults = storm.faults()
        repeats = len(mail.messages) - len({message["Message-ID"] for message in mail.messages})
        print(
            f"{kills} kills of a server and {kills // 10} of PostgreSQL: "
            f"{len(storm.booked):,} bookings, "
            f"{len(storm.paid):,} payments, {len(storm.cancelled):,} refunds, "
            f"{len(mail.messages):,} emails ({repeats} of them repeats), "
            f"{next(storm.retries):,} retries; faults: {dict(faults) or stripe.faults or 'none'}"
        )
        return not faults and not stripe.faults

    def rates(self) -> bool:
        """The engines take turns, so that other work on the machine slows both alike."""
        with serving(self.folder) as serve:
            servers = {name: serve([], *FLAGS, db=db) for name, db in self.catalogues.items()}
            stays = servers["SQLite"].json("/api/v1/listings", limit=500)["listings"]
            views = [path + "&layout=auto" for path in marker_paths(stays, random.Random(1))]
            cards = [view.replace("/api/v1/markers", "/fragments/cards") for view in views]
            shares = {}
            for name, paths in {"Markers": views, "Pages of cards": cards}.items():
                runs = [
                    [wrk(one.port, paths, self.options.seconds // 2) for one in servers.values()]
                    for _ in range(5)
                ]
                assert not any(errors for run in runs for _, _, errors in run)
                sqlite, postgres = (statistics.median(run[n][0] for run in runs) for n in (0, 1))
                shares[name] = postgres / sqlite
                print(
                    f"{name} a second: {sqlite:,.0f} on SQLite, "
                    f"{postgres:,.0f} on PostgreSQL ({shares[name]:.0%})"
                )
        return shares["Markers"] >= 0.9

    def sharing(self) -> bool:
        """One server books, and a search of another must then leave the stay out."""
        database, delays = self.postgres.new_database(), []
        with (
            self.servers(1, database, stays=30) as [first],
            Relay(database) as relay,
            self.servers(1, relay.url) as [second],
        ):
            for number in range(20):
                night = NIGHT + timedelta(number)
                time.sleep(number * 0.37 % 1)
                assert book(first, listing(1), night, night + timedelta(1)).status == 201
                start = time.perf_counter()
                where = {"checkIn": night, "checkOut": night + timedelta(1), "limit": 0}
                while second.json("/api/v1/listings", **where)["total"] == 30:
                    assert second.get("/").status == 200 and time.perf_counter() < start + 60
                delays.append(time.perf_counter() - start)
                assert second.get("/").status == 200
            trips = relay.round_trips_for_cards()
        print(f"Another server sees a booking within {max(delays):.2f} s, the most of 20")
        print(
            f"Round trips for each of {len(trips):,} pages of cards: {min(trips)} to {max(trips)}"
        )
        return max(delays) <= 2 and max(trips) <= 3

    def outage(self) -> bool:
        with self.servers(1, self.postgres.new_database(), stays=1) as [server]:
            self.postgres.kill()
            times = []
            for _ in range(200):
                start = time.perf_counter()
                assert server.get("/api/v1/listings").status == 503
                times.append(time.perf_counter() - start)
            self.postgres.start()
            start = time.perf_counter()
            eventually(lambda: server.get("/api/v1/listings").status == 200)
            recovery = time.perf_counter() - start
        print(f"With PostgreSQL dead, the slowest 503 took {max(times) * 1000:.0f} ms")
        print(f"The site was back {recovery:.2f} s after PostgreSQL")
        return max(times) < 1 and recovery < 2

    def floods(self) -> bool:
        ratios = []
        for engine, database in self.catalogues.items():
            print(f"An ordinary guest, among {self.options.count:,} stays on {engine}:")
            with self.servers(1, database) as [server]:
                ratios.append(floods.worst_ratio(server, self.options.idle, self.options.seconds))
        return max(ratios) <= 5

    def bookings(self) -> bool:
        """Sixteen clients book three nights each time, at a thousand stays."""
        stays, count, booked = 1000, self.options.racers // 2, []
        cases: list[tuple[str, int, Path | str]] = [
            ("SQLite, one server", 1, self.folder / "bookings.db"),
            ("PostgreSQL, one server", 1, self.postgres.new_database()),
            ("PostgreSQL, three servers", 3, self.postgres.new_database()),
        ]
        for name, servers, database in cases:
            with self.servers(servers, database, stays) as running:
                template = request_for(running[0], listing(1), NIGHT, NIGHT + timedelta(3))
                bodies = [
                    template
                    | {"listing": listing(1 + number % stays)["id"], "checkIn": str(arrival)}
                    | {"checkOut": str(arrival + timedelta(3))}
                    for number in range(count)
                    for arrival in [NIGHT + timedelta(number // stays * 3)]
                ]
                result = racers.send([one.port for one in running], bodies, clients=16)
            print(f"Bookings a second on {name}: {count / result.seconds:,.0f}")
            booked.append(result.statuses[201])
        return booked == [count] * 3


PARTS: dict[str, Callable[[Reach], bool]] = {
    part.__name__: part
    for part in (
        Reach.race,
        Reach.bookings,
        Reach.sharing,
        Reach.outage,
        Reach.kills,
        Reach.rates,
        Reach.floods,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--racers", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=200, help="and a tenth as many of PostgreSQL")
    parser.add_argument("--idle", type=int, default=10_000, help="connections")
    parser.add_argument("--count", type=int, default=100_000, help="stays")
    parser.add_argument("--seconds", type=int, choices=range(2, 21), default=6, metavar="2..20")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    crowds.allow_many_files()
    with tempfile.TemporaryDirectory() as folder, Postgres(settings="") as postgres:
        reach = Reach(options, Path(folder), postgres)
        missed = [name for name in options.parts or PARTS if not PARTS[name](reach)]
    sys.exit(f"Missed: {', '.join(missed)}" if missed else None)


if __name__ == "__main__":
    main()
