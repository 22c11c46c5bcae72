"""axe, narrow screens, the keyboard and reduced motion, on a stay's page."""

import pytest
from playwright.sync_api import expect

from harness.stay import Stay, reviews
from test_accessibility import check, tab_to

AWKWARD = {
    "title": "近地铁站的豪华海景公寓" * 8,
    "location": "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, Anglesey",
    "pricePerNight": 987_654,
    "rating": 5,
    "host": "Unbroken" * 9,
    "description": "https://example.invalid/" + "long" * 400,
    "amenities": [f"Thing {number} " + "x" * number for number in range(80)],
    "reviews": reviews(9),
    "rates": {
        "weekendPrice": 1_234_567,
        "maxPets": 2,
        "taxes": [{"name": "Unbroken" * 7, "percent": 6}],
    },
    "license": "0123456789" * 8,
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 768, 1440])
def test_the_page_and_its_dialogs_pass_axe_and_fit(new_page, serve, width, scheme):
    size = {"width": width, "height": 900}
    page = new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce")
    stay = Stay.open(page, serve, "guests=9", **AWKWARD)
    stay.button("Show all 80 amenities").click()
    page.locator(".stay-map").scroll_into_view_if_needed()
    expect(page.get_by_role("img", name="This stay")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    check(page)
    for opener in [stay.reserve, stay.button("Share"), stay.pictures.first]:
        opener.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert page.get_by_role("dialog").evaluate(
            "e => [e, ...e.children].every((part) => part.scrollWidth <= part.clientWidth)"
        )
        check(page)
        page.keyboard.press("Escape")


def test_the_keyboard_alone_prices_a_trip(page, serve):
    stay = Stay.open(page, serve)
    tab_to(page, stay.reserve)
    page.keyboard.press("Enter")
    tab_to(page, stay.nights)
    page.keyboard.press("ArrowUp")
    expect(stay.total).to_have_text("$905")
    tab_to(page, stay.button("One adult more"))
    page.keyboard.press("Space")
    expect(stay.adults).to_have_value("3")
    page.keyboard.press("Escape")
    expect(stay.reserve).to_be_focused()


@pytest.mark.parametrize(("motion", "name"), [("reduce", "none"), ("no-preference", "fade")])
def test_the_viewer_fades_in_only_where_motion_is_welcome(new_page, serve, motion, name):
    stay = Stay.open(new_page(reduced_motion=motion), serve)
    stay.pictures.first.click()
    expect(stay.viewer).to_have_css("animation-name", name)
