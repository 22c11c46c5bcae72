"""PostgreSQL dies, hangs, or loses the answer to a commit."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.bookings import book, confirm, request_for
from harness.databases import query
from harness.listings import listing
from harness.operator import eventually
from harness.relay import Relay
from harness.storm import Storm
from throwaway_postgres import Postgres

STAY = listing(1)
JULY, AUGUST = ("2090-07-01", "2090-07-04"), ("2090-08-01", "2090-08-04")
MARKERS = "/api/v1/markers?bbox=-10,38,-9,39&zoom=8"


@pytest.fixture
def mortal():
    with Postgres() as server:
        yield server


@pytest.fixture
def relay(postgres):
    with Relay(postgres.new_database()) as relay:
        yield relay


def check_is_down(server, body):
    needy = [confirm(server, body), *map(server.get, ["/readyz", "/api/v1/listings", "/host"])]
    assert [(one.status, "Retry-After" in one.headers) for one in needy] == [(503, True)] * 4
    assert needy[0].json()["detail"].endswith("it cannot be reached")
    assert len(server.json(MARKERS)["features"]) == 1
    assert server.get("/healthz").status == 200


def test_the_map_outlives_a_dead_database_and_all_comes_back(mortal, serve, page, problems):
    server = serve([STAY], db=mortal.new_database())
    kept, body = book(server, STAY, *JULY).json(), request_for(server, STAY, *AUGUST)
    mortal.kill()
    check_is_down(server, body)
    problems.allow("503")
    assert page.goto(server.url).status == 503
    expect(page.locator("#map").get_by_text("$120")).to_be_visible()

    mortal.start()
    eventually(lambda: server.get("/readyz").status == 200)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".card")).to_contain_text(STAY["title"])
    assert confirm(server, body).status == 201
    assert server.json(f"/api/v1/bookings/{kept['token']}") == kept
    assert "Connection refused" in server.log and "s3cret" not in server.log


def test_a_database_that_hangs_counts_as_down(relay, serve):
    server = serve([STAY], "--db-timeout", 3, db=relay.url)
    body = request_for(server, STAY, *JULY)
    relay.flowing.clear()
    check_is_down(server, body)
    relay.flowing.set()
    eventually(lambda: confirm(server, body, "key").status == 201)


def test_a_read_only_database_is_not_ready_and_is_still_browsed(postgres, serve):
    server = serve([STAY], db=postgres.new_database())
    name = urlsplit(server.db).path[1:]
    query(postgres.url(), f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    sessions = f"pg_stat_activity WHERE datname = '{name}'"
    query(postgres.url(), f"SELECT pg_terminate_backend(pid, 60000) FROM {sessions}")
    eventually(lambda: "read-only" in server.get("/readyz").text)
    assert book(server, STAY, *JULY).status == 503
    assert server.json("/api/v1/listings")["total"] == 1


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_commit_without_an_answer_is_settled_by_its_key(relay, serve, when):
    server = serve([STAY], db=relay.url)
    relay.cut_commit = when
    reply = book(server, STAY, *JULY)
    assert relay.cut_commit is None and reply.status == 201
    assert query(server.db, "SELECT token FROM bookings") == [(reply.json()["token"],)]


def test_a_page_of_cards_takes_at_most_three_round_trips(relay, serve):
    server = serve([listing(number) for number in range(1, 31)], db=relay.url)
    for dates in (JULY, AUGUST):
        assert server.get("/").status == 200
        book(server, STAY, *dates)
        assert server.get("/fragments/cards").status == 200
    trips = relay.round_trips_for_cards()
    assert len(trips) == 4 and min(trips) == 2 and max(trips) <= 3


def test_kills_under_load_lose_nothing_and_sell_no_night_twice(mortal, mail, stripe, serve):
    storm = Storm(serve, mortal, mail, stripe)
    storm.run(server_kills=6, database_kills=2)
    assert storm.faults() == {}
    assert len(storm.paid) >= 8 and next(storm.retries) > 0
