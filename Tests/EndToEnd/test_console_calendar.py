"""Selecting nights in the host's calendar, by mouse, touch and keyboard."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from harness.console import Client, expect_notice, fill, press
from harness.dates import next_year
from harness.listings import listing
from harness.operator import Operator
from test_accessibility import check, tab_to

STAYS = [listing(1), listing(2)]


class Timeline:
    """The calendar from 1 June of next year."""

    def __init__(self, server, page):
        self.page, self.run = page, Operator(server)
        self.first = next_year(server, 6, 1)
        Client.logged_in(server).lend(page, f"/host/calendar?from={self.first}")

    def night(self, row, column):
        return self.page.locator("tbody tr").nth(row).locator("td").nth(column)

    def run_of(self, start, end):
        return [tuple(str(self.first + timedelta(days)) for days in (start, end))]


@pytest.fixture
def server(serve):
    return serve(STAYS)


def test_a_mouse_drags_over_several_stays_to_block_and_price_them(server, page):
    timeline = Timeline(server, page)
    timeline.night(1, 4).drag_to(timeline.night(0, 2))
    expect(page.get_by_role("heading", name="3 nights at 2 stays")).to_be_visible()
    expect(page.get_by_role("button", name="Book")).to_be_disabled()
    check(page)
    press(page, "Block")
    expect_notice(page, "Blocked 3 nights at 2 stays.")
    assert [timeline.run.taken(stay) for stay in STAYS] == [timeline.run_of(2, 5)] * 2

    timeline.night(0, 8).click()
    timeline.night(0, 9).click()
    fill(page, **{"Price a night (USD)": 77})
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="$77")).to_have_count(2)


def test_two_taps_choose_the_nights_of_a_booking(server, phone):
    timeline = Timeline(server, phone)
    timeline.night(1, 1).tap()
    timeline.night(1, 3).tap()
    expect(phone.locator("[aria-selected=true]")).to_have_count(3)
    check(phone)
    press(phone, "Book")
    fill(phone, Name="Ana Silva")
    press(phone, "Add the booking")
    expect_notice(phone, "The booking is added.")
    assert timeline.run.taken(STAYS[1]) == timeline.run_of(1, 4)

    phone.get_by_role("link", name="Show in the calendar").tap()
    phone.get_by_role("link", name="Ana Silva").nth(1).tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Ana Silva")


def test_the_keyboard_selects_and_a_fault_keeps_the_selection(server, page, problems):
    problems.allow("status of 422")
    timeline = Timeline(server, page)
    tab_to(page, timeline.night(0, 0))
    for key in [
        "ArrowDown",
        "ArrowRight",
        "Shift+ArrowRight",
        "Shift+ArrowRight",
        "Enter",
        "x",
        "Enter",
    ]:
        page.keyboard.press(key)
    expect(page.get_by_label("Price a night")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("[aria-selected=true]")).to_have_count(3)
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect_notice(page, "Blocked 3 nights.")
    assert timeline.run.taken(STAYS[1]) == timeline.run_of(1, 4)


def test_nights_are_blocked_without_a_script(server, new_page):
    page = new_page(java_script_enabled=False)
    timeline = Timeline(server, page)
    page.get_by_role("listbox").select_option(label="Stay 1")
    fill(page, First_night=timeline.first, Last_night=timeline.first)
    press(page, "Block")
    assert timeline.run.taken(STAYS[0]) == timeline.run_of(0, 1)
