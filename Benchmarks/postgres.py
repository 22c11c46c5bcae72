"""A throwaway PostgreSQL that answers a dated search of the sample catalogue.

It is given every advantage that the sample allows: all data in memory, and each stay's rates as
columns of its own row, so that a total needs no join.
"""

import json
import sqlite3
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import throwaway_postgres
from calendars import day_number

SEASONS = range(3)
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
SETTINGS = "shared_buffers=2GB work_mem=256MB maintenance_work_mem=1GB"
SETTINGS += " fsync=off jit=off autovacuum=off"
# Money is in cents, and a season's edges are numbers such as 615 for 15 June.
COLUMNS = [
    *("number", "price", "guests", "min_nights", "max_nights", "cleaning", "included", "extra"),
    *("weekend", "weekly", "monthly", "adult_tax", "taxed_nights", "tax_percent"),
    *(f"{name}{n}" for n in SEASONS for name in ("from", "until", "price", "least", "arrival")),
]
STAYS = """
    SELECT hex(id), number, price / 100, guests, coalesce(min_nights, 1),
      min(coalesce(max_nights, 365), 365), coalesce(cleaning_fee / 100, 8500),
      coalesce(included_guests, 1), coalesce(extra_guest_fee / 100, 0), rates
    FROM stays JOIN stay_details ON stay = number"""
BLOCKS = "SELECT number, check_in, check_out FROM blocks JOIN stays ON id = stay_id"


@dataclass
class Answer:
    total: int
    ids: list[str]
    milliseconds: float


class Postgres:
    def __init__(self, url: str) -> None:
        self.psql = [
            str(throwaway_postgres.programs() / "psql"),
            "-XAtq",
            "-v",
            "ON_ERROR_STOP=1",
            url,
        ]

    def run(self, *statements: str) -> list[str]:
        flags = [part for statement in statements for part in ("-c", statement)]
        return subprocess.check_output([*self.psql, *flags], text=True).splitlines()

    def copy(self, table: str, rows: Iterable[Iterable[object]]) -> None:
        command = [*self.psql, "-c", f"COPY {table} FROM STDIN (NULL 'None')"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, text=True) as load:
            assert load.stdin
            load.stdin.writelines("\t".join(map(str, row)) + "\n" for row in rows)
        assert load.returncode == 0

    def search(self, check_in: date, check_out: date, by_total: bool) -> Answer:
        """The count of the stays that two adults can book, and the 24 cheapest."""
        nights = (check_out - check_in).days
        least = _by_season(check_in, "coalesce(least{0}, min_nights)", "min_nights")
        query = f"""
            WITH free AS MATERIALIZED (
              SELECT id, {_total(nights) if by_total else "price"} AS key
              FROM (SELECT *, {_rent(check_in, nights) if by_total else 0} AS rent FROM stays
                WHERE {nights} BETWEEN {least} AND max_nights
                  AND {_by_season(check_in, "arrival{0}", "127")} & {1 << check_in.weekday()} > 0
                  AND NOT EXISTS (SELECT FROM blocks WHERE stay = number
                    AND check_in < {day_number(check_out)} AND check_out > {day_number(check_in)})
                {"OFFSET 0" if by_total else ""}) AS open)
            SELECT (SELECT count(*) FROM free), id FROM free ORDER BY key, id LIMIT 24"""
        # The first statement warms the new connection.
        *rows, time = self.run("SELECT FROM stays, blocks LIMIT 0", r"\timing on", query)
        cells = [row.split("|") for row in rows if row]
        total = int(cells[0][0]) if cells else 0
        return Answer(total, [stay for _, stay in cells], float(time.split()[1]))


def _by_season(night: date, value: str, otherwise: str) -> str:
    """The value of the last season that holds a night, which may run over New Year."""
    day = night.month * 100 + night.day
    cases = [
        f"WHEN (({day} >= from{n}) = ({day} < until{n})) = (from{n} < until{n}) "
        f"THEN {value.format(n)}"
        for n in reversed(SEASONS)
    ]
    return f"CASE {' '.join(cases)} ELSE {otherwise} END"


def _rent(check_in: date, nights: int) -> str:
    days = [check_in + timedelta(night) for night in range(nights)]
    bases = ["weekend" if day.weekday() in (4, 5) else "price" for day in days]
    each = " + ".join(
        _by_season(day, "price{0}", base) for day, base in zip(days, bases, strict=True)
    )
    return f"(CASE WHEN from0 IS NULL THEN {' + '.join(bases)} ELSE {each} END)::bigint"


def _total(nights: int) -> str:
    discount = "monthly" if nights >= 28 else "weekly" if nights >= 7 else "0"
    net = f"(rent - (rent * {discount} + 50) / 100)"
    return f"""{net} + greatest(0, least(2, guests) - included) * extra * {nights} + cleaning
        + {net} * 14 / 10000 * 100 + ({net} * tax_percent + 50) / 100
        + adult_tax * least(2, guests) * least({nights}, taxed_nights)"""


def _rate_columns(price: int, rates: dict[str, Any]) -> list[int | None]:
    discounts = {d["minNights"]: d["percent"] for d in rates.get("discounts", [])}
    tax = (rates.get("taxes") or [{}])[0]
    row: list[int | None] = [rates.get("weekendPrice", 0) * 100 or price, discounts.get(7, 0)]
    row += [discounts.get(28, discounts.get(7, 0)), tax.get("amount", 0) * 100]
    row += [tax.get("maxNights", 365), tax.get("percent", 0)]
    for season in rates.get("seasons", []):
        row += [int(season[edge].replace("-", "")) for edge in ("from", "until")]
        days = sum(1 << WEEKDAYS.index(day) for day in season.get("arrivalDays", WEEKDAYS))
        row += [season["price"] * 100, season.get("minNights"), days]
    return row + [None] * 5 * (len(SEASONS) - len(rates.get("seasons", [])))


def _fill(peer: Postgres, database: Path) -> None:
    peer.run(
        f"CREATE UNLOGGED TABLE stays (id uuid, {', '.join(f'{c} int' for c in COLUMNS)})",
        "CREATE UNLOGGED TABLE blocks (stay int, check_in int, check_out int)",
    )
    with closing(sqlite3.connect(database)) as link:
        stays = link.execute(STAYS)
        peer.copy(
            "stays", ([*s[:-1], *_rate_columns(s[2], json.loads(s[-1] or "{}"))] for s in stays)
        )
        peer.copy("blocks", link.execute(BLOCKS))
    peer.run("CREATE INDEX ON blocks (check_in, check_out) INCLUDE (stay)", "VACUUM ANALYZE")


@contextmanager
def holding(database: Path) -> Iterator[Postgres]:
    """Starts a server with the stays and blocks of a Staybnb database."""
    with throwaway_postgres.Postgres(SETTINGS) as server:
        peer = Postgres(server.url())
        _fill(peer, database)
        yield peer
