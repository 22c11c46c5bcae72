"""axe on every page of the console, its accounts at the command line, and its feeds."""

import sqlite3
from contextlib import closing

import pytest

from harness.browser import DESKTOP, PHONE
from harness.busy_site import BusySite
from harness.console import EMAIL, PASSWORD, Client, add_account
from harness.listings import listing
from harness.operator import Operator, OtherSite, calendar, eventually
from test_accessibility import check

STAY = listing()
FEEDS = f"/host/stays/{STAY['id']}/calendars"
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => { fold.open = true; })"


@pytest.mark.parametrize(("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_on_any_page(serve, new_page, size, scheme):
    site = BusySite(serve)
    page = new_page(**size, color_scheme=scheme)
    page.goto(f"{site.server.url}/host/login")
    check(page, until="load")
    for path in site.pages:
        site.host.lend(page, path).evaluate(OPEN_FOLDS)
        check(page, until="load")


def test_an_account_is_made_and_reset_at_the_command_line(serve):
    server = serve([STAY])
    run = Operator(server)
    assert "--password-stdin" in run("hosts", "add", EMAIL, status=2).stderr
    host = Client.logged_in(server)
    assert "Reset" in add_account(server, password="another password\r").stdout
    assert host.get("/host").status == 303
    assert [host.log_in().status, host.log_in(password="another password").status] == [422, 303]
    assert EMAIL in run("hosts", "list").stdout
    assert "last account" in run("hosts", "remove", EMAIL, status=1).stderr

    run("backup", "copy.db")
    secrets = [PASSWORD, "another password", host.cookies["staybnb_session"]]
    stored = (server.folder / "copy.db").read_bytes() + server.log.encode()
    assert not any(secret.encode() in stored for secret in secrets)


def test_only_a_host_may_send_a_large_body(serve):
    server = serve([STAY])
    sheet = ("big.csv", b"x" * 2**21)
    assert Client(server).upload("/host/import", "upload", sheet).status == 413
    assert Client.logged_in(server).upload("/host/import", "upload", sheet).status == 303


@pytest.fixture
def other_site():
    with OtherSite() as site:
        yield site
        site.shutdown()


def make_feeds_due(server):
    with closing(sqlite3.connect(server.db, timeout=60)) as database, database:
        database.execute("UPDATE feeds SET refresh_at = 0")


def test_a_feed_may_lead_to_loopback_only_with_the_flag(serve, other_site):
    asked = []

    def answer(handler):
        asked.append(handler.path)
        handler.reply(200, calendar(("2090-06-10", f"2090-06-1{len(asked)}")))

    address = other_site.publish("feed", answer)
    strict = serve([STAY])
    host = Client.logged_in(strict)
    for spelling in [address, address.replace("127.0.0.1", "localhost")]:
        refused = host.send(FEEDS, "add", name="Airbnb", address=spelling)
        assert refused.status == 422 and "--allow-private-feeds" in refused.text
    assert asked == []

    strict.stop()
    lenient = serve((), "--allow-private-feeds", db=strict.db)
    host.server = lenient
    host.do(FEEDS, "add", name="Booking.com", address=address)
    assert OtherSite.SECRET not in host.get(FEEDS).text
    make_feeds_due(lenient)
    eventually(lambda: Operator(lenient).taken(STAY) == [("2090-06-10", "2090-06-12")])

    lenient.stop()
    host.server = strict = serve(db=strict.db)
    make_feeds_due(strict)
    eventually(lambda: "Calendars not updating" in host.get("/host").text)
    assert "private network" in Operator(strict)("feeds", "refresh", status=1).stderr
    assert len(asked) == 2
