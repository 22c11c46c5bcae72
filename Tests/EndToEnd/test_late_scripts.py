"""On a slow line a page shows before its modules arrive. What a guest does meanwhile is kept."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from harness.dates import today
from harness.listings import listing
from harness.network import Held
from harness.stay import Stay

STAY = listing()


@pytest.fixture
def server(serve):
    return serve([STAY])


@contextmanager
def before_modules(page, address):
    module = Held(page, "**/js/shared/request.js", times=1)
    page.goto(address, wait_until="commit")
    module.wait()
    yield
    module.release()
    page.wait_for_load_state()


def test_reserve_opens_the_sheet_once_its_calendar_works(page, server):
    stay = Stay(page)
    with before_modules(page, f"{server.url}/stays/{STAY['id']}"):
        stay.reserve.click()
        expect(stay.sheet).to_be_hidden()
    first = today(server) + timedelta(1)
    stay.picker.pick(first, first + timedelta(3))
    expect(stay.confirm).to_have_text("Confirm booking · $495")


def test_a_heart_pressed_twice_for_want_of_an_answer_is_filled(page, server):
    heart = page.locator(".card-heart")
    with before_modules(page, server.url):
        heart.click()
        heart.click()
    expect(heart).to_have_attribute("aria-pressed", "true")


def test_the_filters_open_with_their_prices(page, server):
    with before_modules(page, server.url):
        page.get_by_role("button", name="Filters").click()
    expect(page.get_by_role("dialog", name="Filters").get_by_role("slider").first).to_be_enabled()


def test_a_half_typed_place_stays_in_its_field(page, server):
    where = page.get_by_role("combobox", name="Where")
    with before_modules(page, server.url):
        where.fill("Lis")
    expect(where).to_have_value("Lis")
