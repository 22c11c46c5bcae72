"""A booking's page, and the list of a browser's trips."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from harness.dates import Picker, next_year, today
from harness.listings import listing, write_json_lines
from harness.stay import Stay
from test_accessibility import check

STAY = listing()


@pytest.fixture
def server(serve):
    return serve([STAY])


def sheet(page, server):
    return Stay.sheet_for(page, server, STAY, next_year(server, 6, 13), next_year(server, 6, 18))


def group(page, name):
    return page.locator(f"[data-group={name}] .trip-card")


def test_a_guest_books_finds_the_trip_after_a_restart_and_cancels_it(page, server):
    first = today(server) + timedelta(10)
    address = f"{server.url}/stays/{STAY['id']}"
    page.goto(address)
    stay = Stay(page)
    stay.reserve.click()
    stay.picker.pick(first, first + timedelta(3))
    expect(stay.confirm).to_have_text("Confirm booking · $495")
    stay.book()
    expect(page.locator(".breakdown dd")).to_have_text(["$360", "$85", "$50", "$495"])
    reference = page.locator("[data-reference]").inner_text()

    def first_night():
        page.goto(address)
        stay.reserve.click()
        stay.picker.turn_to(first)
        return stay.picker.day(first)

    server.restart()
    expect(first_night()).to_be_disabled()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Trips").click()
    expect(group(page, "upcoming")).to_contain_text(reference)
    group(page, "upcoming").click()
    for answer in ["Keep booking", "Yes, cancel"]:
        stay.button("Cancel booking").click()
        stay.button(answer).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This booking is cancelled")
    page.get_by_role("link", name="All trips").click()
    expect(group(page, "cancelled")).to_have_count(1)
    expect(group(page, "upcoming")).to_have_count(0)
    expect(first_night()).to_be_enabled()


@pytest.mark.parametrize(
    ("zone", "server_zone"),
    [("America/Bogota", "Pacific/Kiritimati"), ("Pacific/Kiritimati", "America/Bogota")],
)
def test_13_june_is_13_june_on_every_screen(new_page, serve, monkeypatch, zone, server_zone):
    monkeypatch.setenv("TZ", server_zone)
    server = serve([STAY])
    page = new_page(timezone_id=zone)
    day = next_year(server, 6, 13)
    stay = sheet(page, server)
    expect(stay.picker.prompt).to_contain_text(f"13 June {day.year} to")
    stay.book()
    expect(page.locator(".booking-facts dd").first).to_have_text(f"{day:%A} 13 June {day.year}")
    with page.expect_download() as download:
        page.get_by_role("link", name="Add to calendar").click()
    assert f"DTSTART;VALUE=DATE:{day:%Y%m%d}" in download.value.path().read_text()
    page.goto(f"{server.url}/trips")
    expect(group(page, "upcoming")).to_contain_text(f"13 June {day.year} to")


def test_another_browser_sees_no_trips_and_a_wrong_link_opens_nothing(page, new_page, server):
    sheet(page, server).book()
    other = new_page()
    other.goto(f"{server.url}/trips")
    expect(other.get_by_role("heading", name="No trips yet")).to_be_visible()
    path = page.url.removeprefix(server.url)
    for secret in [path, f"{path}/calendar.ics"]:
        assert server.get(secret).headers["Cache-Control"] == "no-store"
    assert server.get("/trips/" + "0" * 32).status == 404


def test_markup_in_a_name_stays_text(page, server):
    name = "<img src=x onerror=alert(1)> \"&amp;'"
    sheet(page, server).book(name=name)
    expect(page.locator(".booking-facts")).to_contain_text(name)


def test_a_trip_outlives_its_stay(page, serve, staybnb, tmp_path):
    server = serve()
    page.goto(server.url)
    page.locator(".card-title a").first.click()
    stay = Stay(page)
    stay.reserve.click()
    expect(stay.sheet).to_contain_text("This sample stay is fictional")
    title = page.locator("h1").inner_text()
    # No season of the sample limits arrivals in April.
    stay.picker.pick(next_year(server, 4, 10))
    stay.book()
    amounts = page.locator(".breakdown dd").all_inner_texts()
    expect(page.get_by_role("link", name=title)).to_be_visible()
    # The first real import removes the sample.
    staybnb("import", write_json_lines(tmp_path / "real.jsonl", [STAY]), "--db", server.db)
    page.goto(f"{server.url}/trips")
    group(page, "upcoming").click()
    expect(page.locator(".breakdown dd")).to_have_text(amounts)
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.get_by_role("link", name=title)).to_have_count(0)


def test_a_stay_that_is_over_is_past_and_names_the_contact_but_has_no_cancel(page, server):
    sheet(page, server).book()
    server.stop()
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE bookings SET check_in = 19000, check_out = 19005")
        database.execute("INSERT INTO settings VALUES ('contact', 'host@example.com')")
    server.restart()
    page.goto(f"{server.url}/trips")
    group(page, "past").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your past stay")
    expect(page.get_by_role("button", name="Cancel booking")).to_have_count(0)
    for part in ["main", "contentinfo"]:
        expect(page.get_by_role(part)).to_contain_text("host@example.com")


def test_a_failure_to_load_or_cancel_is_explained_and_can_be_retried(page, server, problems):
    problems.allow("ERR_FAILED")
    stay = sheet(page, server)
    stay.book()
    page.route("**/api/v1/bookings/*", lambda route: route.abort(), times=1)
    stay.button("Cancel booking").click()
    stay.button("Yes, cancel").click()
    expect(page.get_by_role("alert")).to_have_text("We can’t reach the server.")
    expect(stay.button("Yes, cancel")).to_be_enabled()
    page.route("**/fragments/trips?*", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/trips")
    expect(page.get_by_role("status")).to_contain_text("We couldn’t load your trips")
    stay.button("Retry").click()
    expect(group(page, "upcoming")).to_have_count(1)


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1440, "light")])
def test_every_step_passes_axe_and_fits(new_page, server, problems, width, scheme):
    problems.allow("status of 422")
    size = {"width": width, "height": 900}
    page = new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce")
    page.goto(server.url)
    page.get_by_role("button", name="Dates").click()
    Picker(page.get_by_role("dialog")).pick(today(server), today(server) + timedelta(2))
    check(page)
    stay = sheet(page, server)
    stay.confirm.click()
    expect(stay.name).to_be_focused()
    check(page)
    stay.book(name="Unbroken" * 20)
    check(page)
    stay.button("Cancel booking").click()
    check(page)
    page.goto(f"{server.url}/trips")
    expect(group(page, "upcoming")).to_have_count(1)
    check(page)
