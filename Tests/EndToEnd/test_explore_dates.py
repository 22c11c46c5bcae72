"""Searching by dates."""

from datetime import timedelta

from playwright.sync_api import expect

from harness.bookings import book
from harness.dates import Picker, dates_query, today
from harness.explore import Explore
from harness.listings import listing

STAYS = [listing(1), listing(2, longitude=-9.0)]


def test_dates_reach_the_cards_the_pins_the_count_and_the_stay(page, serve):
    server = serve(STAYS)
    first, taken, freed, last = (today(server) + timedelta(days) for days in [1, 4, 6, 10])
    book(server, STAYS[0], taken, freed)
    explore = Explore(page, server)
    when = page.get_by_role("button", name="Dates").first
    dialog = page.get_by_role("dialog")
    words = f"{first.day} {first:%b} – {last.day} {last:%b}"
    when.click()
    Picker(dialog).pick(first, last)
    dialog.get_by_role("button", name="Show stays").click()
    expect(explore.cards.locator("h2")).to_have_text(["Stay 2"])
    expect(explore.cards).to_contain_text("for 9 nights")
    expect(explore.pins).to_have_count(1)
    expect(when).to_have_text(words)
    explore.open_filters()
    explore.filters.get_by_role("button", name="Show 1 stay").click()

    when.click()
    dialog.get_by_role("button", name="Clear dates").click()
    dialog.get_by_role("button", name="Show stays").click()
    expect(explore.cards).to_have_count(2)
    expect(when).to_have_text("")
    page.go_back()
    expect(when).to_have_text(words)
    explore.cards.locator("h2 a").click()
    expect(page.get_by_role("region", name="Price")).to_contain_text(words)


def test_a_link_whose_dates_have_passed_searches_without_them(page, serve):
    server = serve(STAYS)
    past = today(server) - timedelta(2)
    explore = Explore(page, server, "guests=2&" + dates_query(past, today(server)))
    expect(page.locator(".notice")).to_contain_text("have passed")
    expect(explore.cards).to_have_count(2)
    expect(explore.pins).to_have_count(2)
    assert (explore.parameter("checkIn"), explore.parameter("guests")) == (None, "2")
