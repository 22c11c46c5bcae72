"""Several servers on one PostgreSQL, and the commands that move a site there and back."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from urllib.parse import urlsplit

import pytest

from harness import pictures
from harness.bookings import book
from harness.cli import CHECKOUT
from harness.console import EMAIL, PASSWORD, Client, welcome_link
from harness.databases import both_engines, query
from harness.listings import listing, write_json_lines
from harness.operator import Operator, eventually

STAY = listing(1)
JULY, AUGUST = ("2090-07-01", "2090-07-04"), ("2090-08-01", "2090-08-04")


@pytest.fixture
def engine():
    return "postgresql"


@both_engines
@pytest.mark.parametrize(
    ("files", "count"), [([], 5000), ([CHECKOUT / "Examples/cottages.csv"], 12)]
)
def test_three_first_starts_at_once_all_serve(serve, engine, postgres, tmp_path, files, count):
    database = postgres.new_database() if engine == "postgresql" else tmp_path / "new.db"
    with ThreadPoolExecutor(3) as pool:
        servers = list(pool.map(lambda _: serve(files, db=database), range(3)))
    assert [server.json("/api/v1/catalog")["count"] for server in servers] == [count] * 3


def test_servers_share_accounts_sessions_photos_and_changes(serve):
    first = serve([STAY])
    second = serve(db=first.db)
    host = Client(second)
    host.do(urlsplit(welcome_link(first)).path, "enter", email=EMAIL, password=PASSWORD)

    host.server = first
    photos = f"/host/stays/{STAY['id']}/photos"
    assert host.upload(photos, "upload", ("door.jpg", pictures.plain())).status == 303
    [photo] = second.json(f"/api/v1/listings/{STAY['id']}")["photos"]
    assert pictures.opened(second.get(photo).body).size == (60, 40)

    booking = book(first, STAY, *JULY).json()
    assert second.json(f"/api/v1/bookings/{booking['token']}") == booking
    eventually(lambda: Operator(second).found(JULY[0]) == 0)


def test_servers_share_the_booking_limit_and_keep_no_address(serve):
    first = serve([STAY], "--booking-limit", 1)
    second = serve([], "--booking-limit", 1, db=first.db)
    assert book(first, STAY, *JULY).status == 201
    refusal = book(second, STAY, *AUGUST)
    assert refusal.status == 429 and 0 < int(refusal.headers["Retry-After"]) <= 3600
    [[address]] = query(first.db, "SELECT address FROM admissions")
    assert "127.0" not in address


def test_each_email_is_sent_by_one_server(serve, mail):
    first = serve([STAY], "--booking-limit", 0, env=mail.env)
    for _ in range(2):
        serve(db=first.db, env=mail.env)
    Operator(first)("settings", "--mail-from", "stays@example.com")
    guests = [f"guest{number}@example.com" for number in range(30)]
    for number, guest in enumerate(guests):
        night = date(2090, 1, 1) + timedelta(number)
        assert book(first, STAY, night, night + timedelta(1), email=guest).status == 201
    eventually(lambda: query(first.db, "SELECT count(*) FROM outbox") == [(0,)])
    assert sorted(message["To"] for message in mail.messages) == sorted(guests)


def test_a_site_moves_to_postgresql_and_back(serve, postgres, staybnb, tmp_path):
    old = serve([STAY], db=tmp_path / "staybnb.db")
    july = book(old, STAY, *JULY).json()
    old.stop()
    database = postgres.new_database()
    assert "Copied 1 stay, 1 booking" in staybnb("copy", "--to", database).stdout
    assert "not empty" in staybnb("copy", "--to", database, status=1).stderr

    moved = serve(db=database)
    august = book(moved, STAY, *AUGUST).json()
    staybnb("backup", "backup.db", env={"STAYBNB_DB": database})
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        assert backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    staybnb("copy", "--db", database, "--to", "back.db")
    for file in ("backup.db", "back.db"):
        server = serve(db=tmp_path / file)
        for booking in (july, august):
            assert server.json(f"/api/v1/bookings/{booking['token']}") == booking


def test_only_a_command_that_adds_something_makes_the_tables(postgres, staybnb, tmp_path):
    env = {"STAYBNB_DB": postgres.new_database()}
    stays = write_json_lines(tmp_path / "stays.jsonl", [STAY])
    staybnb("import", stays, "--dry-run", env=env)
    assert "there is no catalogue at postgresql://" in staybnb("stays", env=env, status=1).stderr
    staybnb("import", stays, env=env)
    assert STAY["title"] in staybnb("stays", env=env).stdout
    assert (
        "no catalogue at other.db" in staybnb("stays", "--db", "other.db", env=env, status=1).stderr
    )
    assert list(tmp_path.iterdir()) == [stays]


def test_a_failure_names_its_cause_and_never_the_password(postgres, staybnb, tmp_path):
    good = postgres.new_database()
    latin = postgres.new_database("TEMPLATE template0 ENCODING LATIN1")
    for arguments, cause in [
        (["stays", "--db", good.replace("s3cret", "s3cret2")], "password authentication failed"),
        (["serve", "--db", postgres.url("missing")], '"missing" does not exist'),
        (["serve", "--db", latin], "encoding is LATIN1"),
        (["stays", "--db", good.replace("%2F", "/")], "write @ as %40"),
        (["serve", "--db", good.replace("postgresql", "mysql")], "must be like postgresql://"),
        (["copy", good], "unexpected argument"),
        (["import", good], "postgresql://staybnb:*@"),
        (["backup", good], "staybnb copy"),
    ]:
        result = staybnb(*arguments, status=None)
        assert result.returncode in (1, 2) and cause in result.stderr, result.stderr
        assert "s3cret" not in result.stdout + result.stderr
    assert list(tmp_path.iterdir()) == []
