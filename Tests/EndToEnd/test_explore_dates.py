"""Searching by dates."""

from datetime import timedelta

from playwright.sync_api import expect

from harness.bookings import book
from harness.dates import dates_query, next_year, today
from harness.explore import Explore
from harness.listings import listing

STAYS = [listing(1), listing(2, longitude=-9.0)]


def test_dates_reach_the_cards_the_pins_the_count_and_the_stay(page, serve):
    server = serve(STAYS)
    first, taken, freed, last = (today(server) + timedelta(days) for days in [1, 4, 6, 10])
    book(server, STAYS[0], taken, freed)
    explore = Explore(page, server)
    when = explore.when
    words = f"{first.day} {first:%b} – {last.day} {last:%b}"
    explore.choose_dates(first, last)
    expect(explore.cards.locator("h2")).to_have_text(["Stay 2"])
    expect(explore.cards).to_contain_text("for 9 nights")
    expect(explore.pins).to_have_count(1)
    expect(when).to_have_text(words)
    explore.open_filters()
    explore.filters.get_by_role("button", name="Show 1 stay").click()

    explore.choose_dates()
    expect(explore.cards).to_have_count(2)
    expect(when).to_have_text("")
    page.go_back()
    expect(when).to_have_text(words)
    explore.cards.locator("h2 a").click()
    expect(page.get_by_role("region", name="Price")).to_contain_text(words)


def test_the_price_range_goes_by_totals_only_while_there_are_dates(page, serve):
    server = serve([listing(1), listing(2, pricePerNight=200, bedrooms=2)])
    days = [today(server) + timedelta(days) for days in [1, 3]]
    explore = Explore(page, server, "maxPrice=150")
    badge, maximum = page.locator(".filter-badge"), page.get_by_label("Maximum")
    explore.choose_dates(*days)
    expect(explore.cards.locator("strong")).to_have_text(["$358", "$541"])
    expect(badge).to_be_hidden()
    with page.expect_response("**/api/v1/totals?*"):
        explore.open_filters()
    expect(explore.filters).to_contain_text("The total for your dates")
    maximum.fill("358")
    explore.filters.get_by_role("button", name="Show 1 stay").click()
    expect(explore.cards.locator("strong")).to_have_text(["$358"])
    assert explore.parameter("maxTotal") == "358"
    explore.choose_dates()
    expect(explore.cards).to_have_count(2)
    expect(badge).to_be_hidden()

    Explore(page, server, "maxPrice=150&" + dates_query(*days))
    expect(explore.cards.locator("h2")).to_have_text(["Stay 1"])
    expect(badge).to_have_text("1")
    explore.open_filters()
    expect(maximum).to_have_value("")
    page.get_by_role("checkbox", name="Usual nightly price up to $150").uncheck()
    page.get_by_role("radio", name="2+").check()
    explore.filters.get_by_role("button", name="Show 1 stay").click()
    expect(explore.cards.locator("h2")).to_have_text(["Stay 2"])
    assert (explore.parameter("maxPrice"), explore.parameter("bedrooms")) == (None, "2")


def test_where_nothing_is_free_one_tap_takes_the_nearest_dates(page, serve):
    server = serve(STAYS[:1])
    asked = [next_year(server, 6, day) for day in [10, 12]]
    book(server, STAYS[0], *asked)
    explore = Explore(page, server, dates_query(*asked))
    explore.choose_party("One child more")
    expect(explore.who).to_have_text("3 guests")
    page.get_by_role("link", name="12 Jun – 14 Jun · 1 stay").click()
    expect(explore.cards).to_have_count(1)
    expect(explore.when).to_have_text("12 Jun – 14 Jun")
    assert (explore.parameter("guests"), explore.parameter("children")) == ("3", "1")


def test_a_link_whose_dates_have_passed_searches_without_them(page, serve):
    server = serve(STAYS)
    past = today(server) - timedelta(2)
    explore = Explore(page, server, "guests=2&" + dates_query(past, today(server)))
    expect(page.locator(".notice")).to_contain_text("have passed")
    expect(explore.cards).to_have_count(2)
    expect(explore.pins).to_have_count(2)
    assert (explore.parameter("checkIn"), explore.parameter("guests")) == (None, "2")
