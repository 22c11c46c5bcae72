"""Gives nine in ten of a database's stays a year of blocks.

It writes Staybnb's tables directly, since a calendar file would need a row for every night.
"""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

BLOCKS, NIGHTS, SPACING = 12, 10, 30


def day_number(day: date) -> int:
    return (day - date(1970, 1, 1)).days


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _packed(starts: list[int]) -> bytes:
    """As `PackedRuns` writes them."""
    ends = [0, *(start + NIGHTS for start in starts)]
    return b"".join(
        _varint(s - end) + _varint(NIGHTS) for s, end in zip(starts, ends, strict=False)
    )


def _starts(stays: list[bytes]) -> Iterator[tuple[bytes, list[int]]]:
    """One block somewhere in each 30 days from today."""
    dice, today = random.Random(1), day_number(date.today())
    for stay in stays:
        if dice.random() < 0.9:
            shifts = dice.choices(range(SPACING - NIGHTS), k=BLOCKS)
            yield stay, [today + SPACING * slot + shift for slot, shift in enumerate(shifts)]


def add_blocks(database: Path) -> None:
    with closing(sqlite3.connect(database)) as link, link:
        stays = [stay for (stay,) in link.execute("SELECT id FROM stays ORDER BY id")]
        link.executemany(
            "INSERT INTO blocks (stay_id, source, check_in, check_out) VALUES (?, 'catalog', ?, ?)",
            ((stay, day, day + NIGHTS) for stay, starts in _starts(stays) for day in starts),
        )
        link.executemany(
            "INSERT INTO calendars (stay_id, runs) VALUES (?, ?)",
            ((stay, _packed(starts)) for stay, starts in _starts(stays)),
        )
