"""axe, narrow screens, the keyboard and reduced motion, on the explore page and its neighbours."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.explore import Explore, two_cities
from harness.listings import listing
from harness.network import wait_until_still
from harness.stay import Stay

AWKWARD = listing(
    200,
    title="近地铁站的豪华海景公寓" * 8,
    location="Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, Anglesey",
    category="A category that an operator made up",
    pricePerNight=987_654,
    rating=5,
)


def check(page, until="networkidle"):
    """Fails on any axe violation, or where the page is wider than its window."""
    page.wait_for_load_state(until)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def tab_to(page, target, outlined=None):
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            expect(outlined or target).not_to_have_css("outline-style", "none")
            return
    pytest.fail(f"Tab never reached {target}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 768, 1440])
def test_every_screen_passes_axe_and_fits(new_page, serve, problems, width, scheme):
    problems.allow("status of 404|ERR_FAILED")
    server = serve([AWKWARD, *two_cities()[-7:]])
    size = {"width": width, "height": 900}
    page = new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce")
    explore = Explore(page, server)
    explore.cards.first.get_by_role("button", name="Save").click()
    explore.where.click()
    expect(page.get_by_role("listbox")).to_be_visible()
    explore.where.press("ArrowDown")
    check(page)

    explore.where.press("Escape")
    explore.who.click()
    check(page)

    page.keyboard.press("Escape")
    explore.open_filters()
    page.get_by_label("Pool").check()
    check(page)

    on_map = Explore(page, server, "map=38.7,-9.1,3&view=map")
    page.get_by_role("button", name="Zoom out").click()
    wait_until_still(page)
    on_map.pins.first.click()
    expect(page.get_by_role("button", name="Zoom in to")).to_be_visible()
    check(page)

    Explore(page, server, "q=" + "nowhere" * 20)
    check(page)

    page.route("**/fragments/cards?*", lambda route: route.abort(), times=1)
    explore.search("Porto")
    expect(explore.toast).to_be_visible()
    check(page)

    page.goto(f"{server.url}/wishlist")
    expect(page.locator(".card")).to_have_count(1)
    check(page)

    page.goto(f"{server.url}/nowhere")
    check(page)


def test_the_keyboard_alone_searches_filters_saves_and_opens_a_stay(page, serve):
    explore = Explore(page, serve(two_cities()))
    tab_to(page, explore.where)
    page.keyboard.type("Portugal\n")
    expect(explore.heading).to_have_text("64 stays in Portugal")
    tab_to(page, page.get_by_role("button", name="Filters"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Pool"))
    page.keyboard.press("Space")
    tab_to(page, explore.filters.locator("[type=submit]"))
    page.keyboard.press("Enter")
    expect(explore.cards).to_have_count(4)
    heart = explore.cards.first.get_by_role("button", name="Save")
    tab_to(page, heart)
    page.keyboard.press("Space")
    expect(heart).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".map-pin.is-highlighted")).to_have_count(1)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_url("**/stays/*")


def test_the_keyboard_alone_goes_from_search_through_a_pin_to_a_booking(page, serve):
    explore = Explore(page, serve([listing(200, location="Tromsø"), *two_cities()]))
    keyboard = page.keyboard

    def press(target, outlined=None):
        tab_to(page, target, outlined)
        keyboard.press("Enter")

    tab_to(page, explore.where)
    keyboard.type("Tromsø\n")
    expect(explore.heading).to_have_text("1 stay in Tromsø")
    expect(explore.pins).to_have_count(1)
    press(page.get_by_role("link", name="Skip to the map"))
    press(explore.pins, explore.pins.locator(".map-pin-face"))
    expect(page.locator(".map-panel")).to_be_focused()
    tab_to(page, page.locator(".map-panel").get_by_role("button", name="Save"))
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    page.wait_for_url("**/stays/*")

    stay = Stay(page)
    press(stay.reserve)
    press(stay.sheet.locator('[name=pick][tabindex="0"]').first)
    expect(stay.sheet.locator(".date-status p")).to_contain_text("check-out")
    keyboard.press("ArrowRight")
    expect(stay.sheet.locator(".sheet-price")).not_to_have_attribute("aria-busy", "true")
    keyboard.press("Enter")
    expect(stay.confirm).to_have_attribute("aria-disabled", "false")
    for field, text in (stay.name, "Ana Silva"), (stay.email, "ana@example.com"):
        tab_to(page, field, stay.sheet.locator(".field:focus-within"))
        keyboard.type(text)
    press(stay.confirm)
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re booked")


def test_a_link_skips_the_endless_list_to_reach_the_map(page, serve):
    explore = Explore(page, serve(two_cities()))
    explore.camera()
    address = page.url
    tab_to(page, page.get_by_role("link", name="Skip to the map"))
    page.keyboard.press("Enter")
    tab_to(page, explore.pins.first, explore.pins.first.locator(".map-pin-face"))
    assert page.url == address


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_things_move_only_where_motion_is_welcome(new_page, serve, motion, moves):
    explore = Explore(new_page(reduced_motion=motion), serve([listing()]))
    explore.open_filters()
    gallery = explore.cards.locator(".card-gallery")
    assert explore.filters.evaluate("e => getComputedStyle(e).animationName != 'none'") == moves
    expect(gallery).to_have_css("scroll-behavior", "smooth" if moves else "auto")
