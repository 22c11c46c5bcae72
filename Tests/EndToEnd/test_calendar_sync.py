"""iCalendar in and out, with a loopback server as the other site."""

import gzip
import time

import pytest
from icalendar import Calendar

from harness.bookings import book
from harness.cli import CHECKOUT
from harness.listings import listing
from harness.operator import Operator, OtherSite, calendar, eventually

LOFT = listing(1, title="River loft")
JUNE = ("2090-06-10", "2090-06-13")
JULY = ("2090-07-01", "2090-07-05")
AUGUST = ("2090-08-04", "2090-08-07")


@pytest.fixture
def operator(serve):
    return Operator(serve([LOFT]))


@pytest.fixture
def site():
    with OtherSite() as other:
        yield other
        other.shutdown()


def our_path(operator, *flags):
    address = operator("calendar", "address", "loft", "--site", operator.server.url, *flags).stdout
    return address.strip().removeprefix(operator.server.url)


def our_events(operator, path):
    """Each event's UID by its dates, as the icalendar package reads them."""
    parsed = Calendar.from_ical(operator.server.get(path).body)
    assert parsed.subcomponents
    assert not any(part.errors for part in parsed.walk())
    return {(str(event.start), str(event.end)): event["UID"] for event in parsed.events}


def test_our_feed_has_the_right_dates_and_nothing_of_guests(operator):
    path = our_path(operator)
    assert list(our_events(operator, path)) == [("2000-01-01", "2000-01-02")]
    made = book(operator.server, LOFT, *JUNE).json()
    operator("calendar", "block", "loft", *JULY)
    events = our_events(operator, path)
    assert list(events) == [JUNE, JULY]
    reply = operator.server.get(path)
    assert reply.headers["Cache-Control"] == "no-store"
    assert reply.headers.get_content_type() == "text/calendar"
    unfolded = reply.text.replace("\r\n ", "")
    assert not any(made[field] in unfolded for field in ["token", "name", "email"])

    operator("bookings", "cancel", made["reference"])
    operator.server.restart()
    assert our_events(operator, path) == {JULY: events[JULY]}


def test_a_renewed_address_replaces_the_old_one(operator):
    old = our_path(operator)
    assert our_path(operator) == old
    new = our_path(operator, "--renew")
    assert (operator.server.get(old).status, operator.server.get(new).status) == (404, 200)


def test_a_site_never_gets_its_own_blocks_back(operator, site):
    operator("feeds", "add", "loft", "airbnb", site.publish("a", calendar(JUNE)))
    operator("feeds", "add", "loft", "vrbo", site.publish("v", calendar(JULY)))
    operator("calendar", "block", "loft", *AUGUST)
    assert list(our_events(operator, our_path(operator))) == [AUGUST]
    assert list(our_events(operator, our_path(operator, "--for", "airbnb"))) == [JULY, AUGUST]
    operator("calendar", "address", "loft", "--for", "airbmb", status=1)


def test_an_event_blocks_its_nights_but_not_its_last_day(operator, tmp_path):
    (file := tmp_path / "other.ics").write_bytes(calendar(JUNE))
    assert "3 nights" in operator("feeds", "import", "loft", "other", file).stdout
    eventually(lambda: [operator.found(f"2090-06-{n:02}") for n in range(9, 14)] == [1, 0, 0, 0, 1])
    assert "feed other" in operator("calendar", "unblock", "loft", "2090-06-11").stderr
    assert operator.taken(LOFT) == [JUNE]
    operator("feeds", "remove", "loft", "other")
    assert operator.taken(LOFT) == []
    operator("feeds", "remove", "loft", "other", status=1)


def test_a_moved_event_moves_its_block_and_a_clash_is_reported(operator, site):
    made = book(operator.server, LOFT, "2090-09-01", "2090-09-03").json()
    added = operator("feeds", "add", "loft", "airbnb", site.publish("a", calendar(AUGUST)))
    assert not added.stderr
    site.publish("a", calendar(("2090-08-03", "2090-08-06"), ("2090-09-02", "2090-09-04")))
    assert made["reference"] in operator("feeds", "refresh").stderr
    assert book(operator.server, LOFT, "2090-08-03", "2090-08-04").status == 409
    assert book(operator.server, LOFT, "2090-08-06", "2090-08-07").status == 201


def test_a_clash_is_listed_until_it_is_settled(operator, site):
    reference = book(operator.server, LOFT, *JUNE).json()["reference"]
    address = site.publish("a", calendar(("2090-06-11", "2090-06-20")))
    operator("feeds", "add", "loft", "airbnb", address)
    views = {
        ("feeds", "list"): f"booking {reference} (2 nights from 2090-06-11)",
        ("bookings", "list"): "feed airbnb (2 nights from 2090-06-11)",
        ("bookings", "show", reference): "feed airbnb also has 2 nights, 2090-06-11 until",
    }
    for command, clash in views.items():
        assert clash in operator(*command).stdout
    site.publish("a", calendar(JULY))
    operator("feeds", "refresh")
    for command in views:
        shown = operator(*command)
        assert "clash" not in (shown.stdout + shown.stderr).lower()


def test_skipping_is_remembered_until_it_is_turned_off(operator, site):
    address = site.publish("a", calendar(JUNE, JULY[::-1]))
    operator("feeds", "add", "loft", "airbnb", address, "--skip-unreadable")
    site.publish("a", calendar(AUGUST, JULY[::-1]))
    assert "line 7" in operator("feeds", "refresh").stderr
    assert operator.taken(LOFT) == [AUGUST]
    assert "skip-unreadable" in operator("feeds", "list").stdout

    operator("feeds", "set", "loft", "airbnb", "--no-skip-unreadable", status=1)
    operator("feeds", "refresh", "--skip-unreadable")
    assert "OPTIONS" not in operator("feeds", "list").stdout
    operator("feeds", "refresh", status=1)


@pytest.mark.parametrize(
    ("line", "option", "reason"),
    [
        (b"TRANSP:TRANSPARENT", "ignore-free", "marked as free"),
        (b"SUMMARY:Airbnb (Not available)", "ignore-not-available", "booking window"),
    ],
)
def test_a_doubtful_event_blocks_until_its_feed_ignores_it(operator, site, line, option, reason):
    text = calendar(JUNE, JULY).replace(b"END:VEVENT", line + b"\r\nEND:VEVENT", 1)
    report = operator("feeds", "add", "loft", "airbnb", site.publish("a", text)).stdout
    assert reason in report
    assert f"--{option}" in report
    assert operator.taken(LOFT) == [JUNE, JULY]
    assert "Ignored 1 event" in operator("feeds", "set", "loft", "airbnb", f"--{option}").stdout
    assert operator.taken(LOFT) == [JULY]
    operator("feeds", "set", "loft", "airbnb", f"--{option}", f"--no-{option}", status=2)
    operator("feeds", "set", "loft", "airbnb", f"--no-{option}")
    assert operator.taken(LOFT) == [JUNE, JULY]


def test_the_manual_warns_of_a_night_that_circles():
    assert "can circle for ever" in " ".join((CHECKOUT / "docs/calendars.md").read_text().split())


def test_a_redirect_is_followed(operator, site):
    target = site.publish("new", calendar(JUNE))
    moved = site.publish("old", lambda handler: handler.reply(302, b"Moved", Location=target))
    operator("feeds", "add", "loft", "airbnb", moved)
    assert operator.taken(LOFT) == [JUNE]


@pytest.mark.parametrize(
    ("location", "path"),
    [
        ("/slash/", "/slash/"),
        ("new.ics", "/new.ics"),
        ("?v=2", "/old.ics?v=2"),
        ("a%2Fb", "/a%2Fb"),
    ],
)
def test_a_relative_redirect_is_followed(operator, site, location, path):
    site.answers[path] = calendar(JUNE)
    moved = site.publish("old", lambda handler: handler.reply(301, Location=location))
    operator("feeds", "add", "loft", "airbnb", moved)
    assert operator.taken(LOFT) == [JUNE]


def chunked_with_a_trailer(handler):
    body = calendar(JUNE)
    head = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nTrailer: X-Sum\r\n\r\n"
    handler.wfile.write(head + b"%x\r\n%s\r\n0\r\nX-Sum: 1\r\n\r\n" % (len(body), body))


def after_early_hints(handler):
    handler.wfile.write(b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n")
    handler.protocol_version = "HTTP/1.1"
    handler.reply(200, calendar(JUNE))


def compressed(handler):
    handler.reply(200, gzip.compress(calendar(JUNE)), **{"Content-Encoding": "gzip"})


@pytest.mark.parametrize("answer", [chunked_with_a_trailer, after_early_hints, compressed])
def test_any_valid_reply_is_read(operator, site, answer):
    operator("feeds", "add", "loft", "airbnb", site.publish("a", answer))
    assert operator.taken(LOFT) == [JUNE]


def trickle(handler):
    handler.reply(200, **{"Content-Length": 10_000})
    for _ in range(10_000):
        handler.wfile.write(b"\n")
        time.sleep(0.1)


BAD_FEEDS = {
    "web page": b"<!doctype html><title>Sign in</title>",
    "cut off": calendar(AUGUST).removesuffix(b"END:VCALENDAR\r\n"),
    "empty": b"",
    "before it starts": calendar(AUGUST, JULY[::-1]),
    "limit of 50,000 coming dates": calendar(AUGUST).replace(
        b"END:VEVENT", b"RRULE:FREQ=SECONDLY\r\nEND:VEVENT"
    ),
    "status 500": lambda handler: handler.reply(500, calendar()),
    "status 401": lambda handler: handler.reply(401, **{"WWW-Authenticate": 'Basic realm="x"'}),
    "broke off": lambda handler: handler.reply(200, calendar(), **{"Content-Length": 9999}),
    "too often": lambda handler: handler.reply(302, Location=handler.path),
    "not https": lambda handler: handler.reply(302, Location=f"ftp://{handler.headers['Host']}/"),
    "limit of 5 MB": calendar() + b" " * 6_000_000,
    "more than 3 seconds": trickle,
}


@pytest.mark.parametrize("cause", BAD_FEEDS)
def test_a_bad_feed_keeps_its_blocks_and_the_others_are_read(operator, site, cause):
    operator("feeds", "add", "loft", "airbnb", site.publish("a", calendar(JUNE)))
    operator("feeds", "add", "loft", "vrbo", site.publish("v", calendar()))
    site.publish("a", BAD_FEEDS[cause])
    site.publish("v", calendar(JULY))
    seconds = 3 if BAD_FEEDS[cause] is trickle else 20
    complaint = operator("feeds", "refresh", "--timeout", seconds, status=1).stderr
    assert operator.taken(LOFT) == [JUNE, JULY]
    for text in [complaint, operator("feeds", "list").stdout]:
        assert cause in text
        assert site.SECRET not in text


def test_a_feed_that_cannot_be_read_is_not_saved(operator, site, tmp_path):
    (file := tmp_path / "other.ics").write_bytes(calendar(JUNE))
    refusal = operator("feeds", "add", "loft", "a", f"{file.as_uri()}?s={site.SECRET}", status=2)
    assert site.SECRET not in refusal.stderr
    operator("feeds", "add", "loft", "a", site.publish("a", b"<html>"), status=1)
    assert "no such file" in operator("feeds", "import", "loft", "a", "no.ics", status=1).stderr
    assert not operator("feeds", "list").stdout


def test_real_airbnb_feeds(operator, shared_data):
    command = ["feeds", "import", "loft", "airbnb"]
    assert "2 events" in operator(*command, shared_data / "airbnb-2023-blocked.ics").stdout
    command.append(shared_data / "airbnb-2025-edited-end-before-start.ics")
    for flags in [[], ["--skip-unreadable"]]:
        partial = operator(*command, *flags)
        assert "2 events" in partial.stdout
        assert "before it starts" in partial.stderr
