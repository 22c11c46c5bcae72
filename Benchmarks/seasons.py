"""Fills a database with fictional bookings, from two years ago until a year ahead.

It writes Staybnb's tables directly, since no command makes a booking in the past.
"""

import json
import random
import sqlite3
import time
import uuid
from contextlib import closing
from datetime import date
from pathlib import Path

from calendars import day_number

DAYS, UNITS = 3 * 365, 10_000
PLAN = {"method": "direct", "prepayPercent": 100, "balanceDays": 14, "holdDays": 0}
TERMS = {"confirmsEmail": False, "needsApproval": False, "payment": PLAN, "version": "bench"}


def _insert(link: sqlite3.Connection, table: str, **values: object) -> None:
    marks = ", ".join("?" * len(values))
    link.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def _book(link: sqlite3.Connection, number: int, stay: tuple[bytes, str], nights: range) -> None:
    """Of 100 bookings, 5 are cancelled. Of 100 to come, 1 is a request and 10 are not paid."""
    today, luck = day_number(date.today()), random.Random(number).randrange(100)
    is_coming = nights.start > today
    stage = "cancelled" if luck < 5 else "requested" if is_coming and luck == 5 else "confirmed"
    is_paid = stage == "confirmed" and not (is_coming and luck >= 90)
    reference, price, tax = f"B{number:07}", len(nights) * 120 * UNITS, 8 * UNITS
    email = f"guest{number}@example.com"
    _insert(
        link,
        "bookings",
        **{"number": number, "token": f"{number:032}", "reference": reference, "terms": 1},
        **{"request_key": reference, "stage": stage, "is_cancelled": stage == "cancelled"},
        **{
            "stay_id": stay[0],
            "title": stay[1],
            "check_in": nights.start,
            "check_out": nights.stop,
        },
        **{"name": f"Guest {number}", "email": email, "guests": 2, "currency": "USD"},
        **{"booked_on": today - DAYS, "due_from": today - 1, "reminders": 7},
        expires_at=time.time() + 10**7 if stage == "requested" else None,
        search_text=f"{reference} guest {number} guest{number} example com {stay[1]}".lower(),
        revenue=price if stage == "confirmed" else 0,
        taxes=tax if stage == "confirmed" else 0,
        due_day=today - 1 if stage == "confirmed" and not is_paid else None,
    )
    for place, (kind, amount) in enumerate([("nights", price), ("tax", tax)]):
        _insert(
            link, "booking_lines", booking=number, place=place, kind=kind, label=kind, amount=amount
        )
    _insert(link, "booking_events", booking=reference, happened_at=0, actor="guest", what="Booked")
    if stage != "cancelled":
        for night in nights:
            _insert(link, "sold_nights", stay_id=stay[0], night=night, booking=number)
    if is_paid:
        payment = {"kind": "payment", "method": "direct", "amount": price + tax, "state": "done"}
        _insert(
            link, "transfers", token=f"{number:032}", booking=reference, created_at=0, **payment
        )


def add_bookings(database: Path, count: int) -> None:
    """Each stay also gets a feed, which blocks the night after each of its coming bookings."""
    dice, today = random.Random(1), day_number(date.today())
    with closing(sqlite3.connect(database)) as link, link:
        _insert(link, "booking_terms", number=1, json=json.dumps(TERMS))
        stays = link.execute("SELECT id, title FROM stays").fetchall()
        spacing = DAYS // -(-count // len(stays))
        for number in range(count):
            turn, index = divmod(number, len(stays))
            start = today - 2 * 365 + turn * spacing + index % spacing
            nights = range(start, start + dice.randint(1, max(1, min(9, spacing - 2))))
            _book(link, number + 1, stays[index], nights)
            if start > today:
                # One in 500 clashes.
                run = {"check_in": nights.stop - (number % 500 == 0), "check_out": nights.stop + 1}
                _insert(link, "blocks", stay_id=stays[index][0], source="feed:other", **run)
        for stay, _ in stays:
            _insert(link, "feeds", stay_id=stay, name="other", attempted_at=0)


def price_list(database: Path) -> list[str]:
    """The lines of a spreadsheet that raises each stay's price."""
    with closing(sqlite3.connect(database)) as link:
        rows = link.execute("SELECT id, price, latitude, longitude FROM stays").fetchall()
    lines = [
        f"{uuid.UUID(bytes=id)},{price // UNITS + 1},{lat},{lon}" for id, price, lat, lon in rows
    ]
    return ["id,Price,Latitude,Longitude", *lines]
