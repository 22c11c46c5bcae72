"""The reserve panel and the booking sheet."""

import pytest
from playwright.sync_api import expect

from harness.dates import dates_query, next_year
from harness.listings import listing
from harness.network import Held
from harness.stay import Stay

QUOTES = "**/fragments/*/quote?*"


@pytest.mark.parametrize(
    ("price", "currency", "query", "amounts"),
    [
        (120, "USD", "", ["$600", "$85", "$84", "$769"]),
        (185, "USD", "", ["$925", "$85", "$129", "$1,139"]),
        (19.99, "USD", "nights=3", ["$59.97", "$85", "$8", "$152.97"]),
        (8000, "JPY", "nights=1", ["¥8,000", "¥85", "¥1,120", "¥9,205"]),
        (25.5, "KWD", "nights=1", ["KWD 25.500", "KWD 85", "KWD 3", "KWD 113.500"]),
    ],
)
def test_the_total_is_the_sum_of_the_lines_shown(page, serve, price, currency, query, amounts):
    stay = Stay.open(page, serve, query, ["--currency", currency], pricePerNight=price)
    expect(stay.panel.locator("strong")).to_have_text(amounts[-1])
    stay.reserve.click()
    expect(stay.amounts).to_have_text(amounts)
    expect(stay.sheet).to_contain_text("You pay the host directly. No payment is taken here.")


def test_the_price_follows_the_steppers_and_survives_a_reload(page, serve):
    stay = Stay.open(page, serve, guests=3, includedGuests=2, extraGuestFee=10)
    stay.reserve.click()
    expect(stay.nights).to_have_value("5")
    expect(stay.adults).to_have_value("2")
    stay.button("One night more").click()
    expect(stay.total).to_have_text("$905")
    stay.button("One adult more").click()
    expect(stay.amounts).to_have_text(["$720", "$60", "$85", "$100", "$965"])
    expect(stay.button("One adult more")).to_be_disabled()
    stay.button("Close").click()
    expect(stay.panel).to_contain_text("$965 for 6 nights")
    page.reload()
    expect(stay.panel).to_contain_text("$965 for 6 nights")


def test_the_sheet_keeps_within_the_limits_of_the_stay(page, serve):
    stay = Stay.open(page, serve, guests=1, minNights=28, maxNights=40)
    expect(page.locator(".stay-notice")).to_have_count(0)
    stay.reserve.click()
    expect(stay.adults).to_have_value("1")
    expect(stay.nights).to_have_value("28")
    for name in ["One night fewer", "One adult fewer", "One adult more"]:
        expect(stay.button(name)).to_be_disabled()
    for typed, taken in [("30", "30"), ("999", "40"), ("", "40"), ("-1", "28")]:
        stay.nights.clear()
        stay.nights.press_sequentially(typed)
        stay.nights.blur()
        expect(stay.nights).to_have_value(taken)
        expect(stay.sheet).to_contain_text(f"$120 × {taken} nights")


def test_a_link_beyond_the_limits_says_what_is_priced_in_its_place(page, serve):
    Stay.open(page, serve, "guests=9&nights=1", minNights=2)
    expect(page.locator(".stay-notice")).to_contain_text("2 nights for 4 guests")


@pytest.mark.parametrize("zone", ["America/Bogota", "Pacific/Kiritimati"])
def test_dates_are_the_same_in_every_zone_and_check_out_follows_nights(new_page, serve, zone):
    page = new_page(timezone_id=zone)
    server = serve([listing()])
    first, second, third = (next_year(server, 6, day) for day in [13, 15, 16])
    stay = Stay.sheet_for(page, server, listing(), first, second)
    expect(stay.panel).to_contain_text("13 Jun – 15 Jun")
    stay.button("One night more").click()
    expect(stay.sheet).to_contain_text(f"13 June {first.year} to 16 June {first.year}")
    assert page.url.endswith(f"?guests=2&{dates_query(first, third)}")


def test_a_late_price_is_dropped(page, serve):
    stay = Stay.open(page, serve)
    held = Held(page, QUOTES, times=1)
    stay.reserve.click()
    stay.button("One night more").click()
    older = held.wait()
    with page.expect_event("requestfailed") as abandoned:
        stay.button("One night more").click()
    assert abandoned.value == older.request
    expect(stay.total).to_have_text("$1,042")


def test_an_unreachable_server_hides_the_old_price_and_offers_a_retry(page, serve, problems):
    problems.allow("ERR_FAILED")
    stay = Stay.open(page, serve)
    page.route(QUOTES, lambda route: route.abort(), times=1)
    stay.reserve.click()
    stay.button("One night more").click()
    expect(stay.sheet.get_by_role("alert")).to_contain_text("We can’t reach the server.")
    expect(stay.total).to_be_hidden()
    stay.button("Retry").click()
    expect(stay.total).to_be_visible()
    expect(stay.total).to_have_text("$905")

    page.keyboard.press("Escape")
    page.route(QUOTES, lambda route: route.abort(), times=1)
    stay.calendar.place.locator("[name=pick][aria-disabled=false]").first.click()
    expect(page.locator(".toast")).to_contain_text("The price didn’t update.")
    stay.button("Retry").click()
    expect(stay.calendar.prompt).to_have_text("Now choose your check-out day")


def test_on_a_phone_the_bar_stays_in_view_and_leads_with_the_total(phone, serve):
    stay = Stay.open(phone, serve, description="A line.\n" * 8)
    for distance in [0, 400]:
        phone.evaluate(f"scrollTo(0, {distance})")
        expect(stay.panel).to_be_in_viewport(ratio=0.99)
    total, nightly = (
        stay.panel.get_by_text(text).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
        for text in ["$769", "$120 a night"]
    )
    assert total > nightly


def test_the_price_can_be_changed_without_a_script(new_page, serve):
    stay = Stay.open(new_page(java_script_enabled=False, reduced_motion="reduce"), serve)
    stay.reserve.click()
    stay.nights.fill("6")
    stay.button("Update price").click()
    expect(stay.panel).to_contain_text("$905 for 6 nights")
