"""Prices by date, from a search to a booking."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from harness.dates import dates_query, next_year
from harness.explore import Explore
from harness.listings import listing
from harness.stay import Stay
from test_accessibility import check

SUMMER = {"name": "Summer", "from": "07-01", "until": "09-01", "price": 200, "weekendPrice": 240}
RATES = {
    "weekendPrice": 130,
    "seasons": [
        {**SUMMER, "minNights": 7, "arrivalDays": ["sat"]},
        {"name": "Festival", "from": "2027-08-10", "until": "2027-08-13", "price": 300},
    ],
    "discounts": [{"minNights": 7, "percent": 10}, {"minNights": 28, "percent": 25}],
    "petFee": 30,
    "maxPets": 2,
    "taxes": [
        {"name": "Tourist tax", "amount": 2, "per": "adultNight", "maxNights": 7},
        {"name": "Lodging tax", "percent": 6},
    ],
}
STAY = listing(pricePerNight=100, rates=RATES)
MONDAY, SATURDAY = 0, 5


@pytest.fixture
def server(serve):
    return serve([STAY, listing(2)])


def first(weekday, month, server):
    start = next_year(server, month, 1)
    return start + timedelta((weekday - start.weekday()) % 7)


def test_two_adults_a_child_and_a_dog_book_a_week_in_march(page, server):
    monday = first(MONDAY, 3, server)
    items = {
        "7 nights at $100 to $130": "$760",
        "Weekly discount (10%)": "−$76",
        "Fee for 1 pet": "$30",
        "Cleaning fee": "$85",
        "Service fee": "$95",
        "Tourist tax": "$28",
        "Lodging tax": "$41.04",
        "Total (USD)": "$963.04",
    }

    def expect_every_item(place):
        expect(place.locator(".breakdown dt")).to_have_text(list(items))
        expect(place.locator(".breakdown dd")).to_have_text(list(items.values()))
        place.get_by_text("Price of each night").click()
        nights = place.locator(".night-prices li:visible span:last-child")
        expect(nights).to_have_text(["$100"] * 4 + ["$130"] * 2 + ["$100"])

    explore = Explore(page, server, dates_query(monday, monday + timedelta(7)))
    explore.choose_party("One child more", "One pet more")
    expect(explore.cards.locator("strong")).to_have_text(["$963.04"])
    explore.cards.locator("h2 a").click()
    stay = Stay(page)
    expect(stay.panel).to_contain_text("2 adults, 1 child and 1 pet")
    expect_every_item(stay.panel)
    stay.reserve.click()
    expect_every_item(stay.sheet)
    check(page)
    stay.button("One adult more").click()
    expect(stay.button("One child more")).to_be_disabled()
    expect(stay.confirm).to_have_text("Confirm booking · $977.04")
    stay.button("One adult fewer").click()
    expect(stay.confirm).to_have_text("Confirm booking · $963.04")
    expect(stay.sheet.locator(".night-prices li").first).to_be_visible()
    stay.book()
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re booked")
    expect(page.locator(".booking-facts")).to_contain_text("2 adults, 1 child and 1 pet")
    expect_every_item(page.locator(".booking"))


def test_the_pages_calendar_explains_summer_and_the_sheet_books_what_it_chose(page, server):
    saturday = first(SATURDAY, 7, server)
    sunday = saturday + timedelta(1)
    page.goto(f"{server.url}/stays/{STAY['id']}?nights=3&month={saturday}")
    stay = Stay(page)
    expect(stay.panel).to_contain_text("Prices vary by date")
    expect(stay.calendar.day(saturday)).to_contain_text("$240")
    stay.calendar.day(sunday).click(force=True)
    expect(stay.calendar.prompt).to_have_text("In this season, check-in is only on Saturday.")
    stay.calendar.pick(saturday)
    expect(stay.panel).to_contain_text("$1,710.92 for 7 nights")
    stay.calendar.day(sunday).click(force=True)
    expect(stay.calendar.prompt).to_contain_text("the shortest stay is 7 nights")
    stay.reserve.click()
    expect(stay.nights).to_have_value("7")
    expect(stay.picker.day(saturday).locator("..")).to_have_attribute("data-role", "checkIn")
    stay.book()
    expect(page.locator(".breakdown dd").last).to_have_text("$1,710.92")
