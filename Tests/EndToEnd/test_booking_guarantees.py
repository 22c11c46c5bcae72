"""A night is sold once, and a confirmed booking is never lost."""

import random
import resource
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from http.client import HTTPException
from itertools import count
from threading import Barrier

import pytest

from harness.bookings import book, confirm, request_for
from harness.databases import both_engines, connect, is_postgres, query
from harness.listings import listing, write_json_lines
from harness.operator import eventually

STAY = listing(1)
JULY = ("2090-07-01", "2090-07-04")
NO_LIMIT = ("--booking-limit", "0")


def stored_bookings(server):
    assert is_postgres(server.db) or query(server.db, "PRAGMA integrity_check") == [("ok",)]
    return query(server.db, "SELECT count(*) FROM bookings")[0][0]


def race(servers, bodies, key=None):
    start = Barrier(len(bodies))

    def send(number):
        start.wait()
        return confirm(servers[number % len(servers)], bodies[number], key)

    with ThreadPoolExecutor(len(bodies)) as pool:
        return list(pool.map(send, range(len(bodies))))


@both_engines
def test_100_racing_requests_through_two_processes_give_one_booking(serve):
    first = serve([STAY])
    second = serve(db=first.db)
    bodies = [request_for(first, STAY, *dates) for dates in (JULY, ("2090-07-03", "2090-07-06"))]
    replies = race([first, second], [bodies[number // 2 % 2] for number in range(100)])
    assert Counter(reply.status for reply in replies) == {201: 1, 409: 99}
    assert stored_bookings(first) == 1


@both_engines
def test_racing_repeats_of_one_key_all_get_the_one_booking(serve):
    first = serve([STAY])
    replies = race([first, serve(db=first.db)], [request_for(first, STAY, *JULY)] * 20, "key")
    assert {(reply.status, reply.body) for reply in replies} == {(201, replies[0].body)}
    assert stored_bookings(first) == 1


@both_engines
def test_a_key_gives_the_same_booking_after_a_restart(serve):
    server = serve([STAY])
    body = request_for(server, STAY, *JULY)
    booking = confirm(server, body, "key").json()
    server.restart()
    assert confirm(server, body, "key").json() == booking
    other = request_for(server, STAY, "2090-08-01", "2090-08-04")
    assert confirm(server, other, "key").status == 422
    assert stored_bookings(server) == 1


@both_engines
def test_sigkill_at_20_moments_under_load_loses_no_acknowledged_booking(serve):
    server = serve([STAY], *NO_LIMIT)
    template = request_for(server, STAY, "2090-01-01", "2090-01-02")
    days, moments = count(), random.Random(4)
    acknowledged, unanswered = [], []

    def book_until_cut_off():
        while True:
            day = date(2090, 1, 1) + timedelta(next(days))
            body = template | {"checkIn": str(day), "checkOut": str(day + timedelta(1))}
            try:
                reply = confirm(server, body, key=body["checkIn"])
            except (OSError, HTTPException):
                return unanswered.append(body)
            assert reply.status == 201, reply.text
            acknowledged.append(reply.json())

    for _ in range(20):
        with ThreadPoolExecutor(4) as pool:
            so_far = len(acknowledged)
            guests = [pool.submit(book_until_cut_off) for _ in range(4)]
            while len(acknowledged) == so_far and not any(guest.done() for guest in guests):
                time.sleep(0.001)
            time.sleep(moments.uniform(0, 0.08))
            server.kill()
        for guest in guests:
            guest.result()
        server.restart()

    assert len(acknowledged) >= 20
    for booking in acknowledged:
        assert server.json(f"/api/v1/bookings/{booking['token']}") == booking
    assert {confirm(server, body, key=body["checkIn"]).status for body in unanswered} == {201}
    assert stored_bookings(server) == len(acknowledged) + len(unanswered)


@both_engines
def test_a_locked_database_refuses_bookings_while_browsing_goes_on(serve):
    server = serve([STAY])
    body = request_for(server, STAY, *JULY)
    with connect(server.db) as other, ThreadPoolExecutor(8) as pool:
        other.execute(
            "SELECT FROM staybnb FOR UPDATE" if is_postgres(server.db) else "BEGIN IMMEDIATE"
        )
        waiting = [pool.submit(confirm, server, body) for _ in range(8)]
        while not all(reply.done() for reply in waiting):
            assert server.get(f"/stays/{STAY['id']}").status == 200
            time.sleep(0.05)
    for reply in (future.result() for future in waiting):
        assert (reply.status, "Retry-After" in reply.headers) == (503, True)
        assert "locked" in reply.json()["detail"]
    assert confirm(server, body).status == 201


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_disk_that_takes_no_more_refuses_bookings_while_browsing_goes_on(serve):
    server = serve([STAY])
    kept = book(server, STAY, *JULY).json()
    august = ("2090-08-01", "2090-08-04")
    size = server.db.with_name(server.db.name + "-wal").stat().st_size
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    assert book(server, STAY, *august).status == 503
    assert "full" in server.get("/readyz").json()["detail"]
    assert server.json("/api/v1/listings")["total"] == 1
    assert server.json(f"/api/v1/bookings/{kept['token']}") == kept

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    assert book(server, STAY, *august).status == 201
    eventually(lambda: server.get("/readyz").status == 200)


@both_engines
def test_importing_again_leaves_a_booking_and_its_nights(serve, staybnb, tmp_path):
    server = serve([STAY])
    booking = book(server, STAY, *JULY).json()
    dearer = write_json_lines(tmp_path / "new.jsonl", [STAY | {"pricePerNight": 999}])
    staybnb("import", dearer, "--db", server.db)
    assert server.json(f"/api/v1/bookings/{booking['token']}") == booking
    assert book(server, STAY, *JULY).json()["code"] == "datesTaken"
