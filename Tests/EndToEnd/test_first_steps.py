"""A new operator's first commands, and getting back from a backup."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

from harness.bookings import book
from harness.cli import CHECKOUT
from harness.listings import listing
from harness.operator import Operator, eventually

COTTAGES = CHECKOUT / "Examples/cottages.csv"


def test_only_the_first_import_names_the_fees(staybnb):
    first = staybnb("import", COTTAGES).stdout
    assert "14%" in first and "85 GBP" in first and "staybnb settings" in first
    assert "staybnb settings" not in staybnb("import", COTTAGES).stdout


def test_settings_can_come_before_the_stays(staybnb, tmp_path):
    staybnb("settings", status=1)
    staybnb("settings", "--time-zone", "Nowhere", status=2)
    assert not list(tmp_path.iterdir())
    assert "new catalogue" in staybnb("settings", "--name", "Casa", "--cleaning-fee", 30).stderr
    assert "30 GBP" in staybnb("import", COTTAGES).stdout
    assert "Casa" in staybnb("settings").stdout


def test_serving_a_bad_file_leaves_no_database(staybnb, tmp_path):
    assert "no such file" in staybnb("serve", "gone.csv", "--port", 0, status=1).stderr
    assert not list(tmp_path.iterdir())


def test_a_backup_during_bookings_is_whole_and_restores_after_a_crash(serve, tmp_path):
    stays = [listing(number) for number in range(3)]
    server = serve(stays, "--booking-limit", 0)
    made, stop = [], threading.Event()

    def keep_booking(stay):
        night = date(2090, 1, 1)
        while not stop.is_set():
            reply = book(server, stay, night, night := night + timedelta(1))
            assert reply.status == 201
            made.append(reply.json())

    with ThreadPoolExecutor() as pool:
        guests = [pool.submit(keep_booking, stay) for stay in stays]
        try:
            eventually(lambda: len(made) >= 10)
            before = list(made)
            Operator(server)("backup", copy := tmp_path / "copy.db")
            count = len(made)
            eventually(lambda: len(made) >= count + 10)
        finally:
            stop.set()
    for guest in guests:
        guest.result()

    server.kill()
    for file in list(server.folder.glob("staybnb.db*")):
        file.rename(tmp_path / file.name)
    shutil.copy(copy, server.db)
    server.restart()

    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    kept = [one for one in made if server.get(f"/api/v1/bookings/{one['token']}").status == 200]
    assert all(one in kept for one in before) and made[-1] not in kept
    for one in made:
        runs = Operator(server).taken({"id": one["listing"]})
        assert any(start <= one["checkIn"] < end for start, end in runs) == (one in kept)
