"""Pins and clusters: how they come and go, and what pressing one does."""

import re

import pytest
from playwright.sync_api import expect

from harness.map_stays import ALFAMA, BAIXA, CITY, STAYS, STREETS, stay
from harness.network import Held
from harness.stays_map import StaysMap, middle

RECORD_GLIDES = """() => {
  window.glides = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const at = frames.findIndex(({ transform }) => /translate\\((?!0px, 0px)/.test(transform));
    if (at >= 0) glides.push(at === 0 ? "split" : "merge");
    return animate.call(this, frames, timing);
  };
}"""


@pytest.mark.parametrize(
    ("motion", "expected"), [("no-preference", {"split", "merge"}), ("reduce", set())]
)
def test_clusters_split_and_merge_visibly_unless_motion_is_reduced(
    new_page, serve, motion, expected
):
    page = new_page(reduced_motion=motion)
    view = StaysMap(page, serve(STAYS), CITY)
    page.evaluate(RECORD_GLIDES)

    view.zoom(5)
    expect(view.markers).to_have_count(3)
    view.zoom(-5)

    expect(page.locator(".map-pin")).to_have_text(["3"])
    assert set(page.evaluate("glides")) == expected


def test_a_cluster_describes_only_the_stays_that_match(page, serve):
    view = StaysMap(page, serve(STAYS), CITY, minPrice=100)
    expect(view.markers).to_have_accessible_name("2 stays from $150 a night")


def test_the_widest_labels_fit_the_footprint(page, serve):
    prices = [888, 8_888, 88_888, 888_000, 8_880_000]
    stays = [
        stay(n + 1, 38.708 + n / 500, -9.137, price, "Baixa") for n, price in enumerate(prices)
    ]
    server = serve(stays)
    view = StaysMap(page, server, STREETS)
    footprint = server.json("/api/v1/markers", bbox="0,0,1,1", zoom=1)["footprint"]

    expect(view.markers).to_have_count(len(prices))
    for pin in view.markers.all():
        assert pin.bounding_box()["width"] <= footprint["width"]
        assert pin.bounding_box()["height"] <= footprint["height"]


def test_a_late_reply_is_dropped(page, serve):
    view = StaysMap(page, serve(STAYS), STREETS)
    older = Held(page, "**/api/v1/markers?*", times=1)
    view.search("Alfama")
    older.wait()
    view.search("Chiado")
    expect(view.markers).to_have_text(["$400"])
    expect(page).to_have_url(re.compile("map="))

    older.release()
    view.wait_until_still()
    expect(view.markers).to_have_text(["$400"])


def test_a_failed_request_keeps_the_pins_and_can_be_retried(page, serve, problems):
    problems.allow("ERR_FAILED")
    view = StaysMap(page, serve(STAYS), CITY)
    page.route("**/api/v1/markers?*", lambda route: route.abort())
    view.zoom(5)
    expect(view.markers).to_have_text(["3"])

    page.unroute("**/api/v1/markers?*")
    page.get_by_role("button", name=re.compile("Retry|Try again")).click()
    expect(view.markers).to_have_count(3)


def test_a_selected_stay_outlasts_zooming_out(page, serve):
    view = StaysMap(page, serve(STAYS), STREETS)
    view.pin(BAIXA).click()
    expect(view.card(BAIXA)).to_be_visible()
    assert view.camera == STREETS

    view.zoom(-5)
    expect(view.selected).to_have_text(["3"])
    expect(view.card(BAIXA)).to_be_visible()

    view.panel.get_by_role("button", name="Close").click()
    expect(view.panel).to_be_hidden()
    expect(view.selected).to_have_count(0)


def test_a_filter_clears_the_selection_only_if_it_removes_the_stay(page, serve):
    view = StaysMap(page, serve(STAYS), STREETS)
    view.pin(BAIXA).click()
    view.search("Lisbon")
    view.wait_until_still()
    expect(view.card(BAIXA)).to_be_visible()

    view.search("Alfama")
    expect(view.panel).to_be_hidden()
    expect(page.locator(".is-selected")).to_have_count(0)


def test_a_drag_that_starts_on_a_pin_selects_nothing(page, serve):
    view = StaysMap(page, serve(STAYS), STREETS)
    view.drag(40, 40, start=middle(view.pin(BAIXA)))
    expect(view.selected).to_have_count(0)


def test_the_card_does_not_cover_its_pin(page, serve):
    view = StaysMap(page, serve(STAYS), STREETS)
    view.drag(0, 270, start=middle(view.pin(BAIXA)))
    view.drag(0, 50)
    view.pin(BAIXA).click()
    expect(view.card(BAIXA)).to_be_visible()

    panel = view.panel.bounding_box()
    assert panel["y"] + panel["height"] < view.pin(BAIXA).bounding_box()["y"]


@pytest.mark.parametrize(("camera", "text"), [(STREETS, "$80"), (CITY, "3")])
def test_pointing_at_a_card_marks_its_pin_or_cluster(page, serve, camera, text):
    view = StaysMap(page, serve(STAYS), camera)
    marked = view.element.locator(".is-highlighted")
    page.locator(f'.card[data-listing="{ALFAMA["id"]}" i]').hover()
    expect(marked).to_have_text([text])
    page.mouse.move(0, 0)
    expect(marked).to_have_count(0)


def test_a_stack_lists_every_member_once_and_any_pin_finds_its_card(page, serve):
    tower = [stay(n, 38.714, -9.138, 100, "Baixa", rating=5, reviewCount=9) for n in range(10, 40)]
    clear_of_panel = stay(3, 38.716, -9.143, 400, "Chiado")
    view = StaysMap(page, serve([*tower, clear_of_panel]), STREETS)
    view.clusters.click()
    expect(view.panel).to_contain_text("30 stays")
    more = view.panel.get_by_role("button", name="Show more")
    more.click()

    cards = view.panel.locator(".card")
    expect(cards).to_have_count(30)
    expect(more).to_be_hidden()
    shown = cards.evaluate_all("cards => cards.map((card) => card.dataset.listing.toLowerCase())")
    assert sorted(shown) == sorted(member["id"] for member in tower)
    assert view.camera == STREETS

    view.pin(clear_of_panel).click()
    expect(cards).to_have_count(1)
    expect(view.card(clear_of_panel)).to_be_visible()


def test_the_keyboard_opens_a_cluster_and_then_a_stay(page, serve):
    view = StaysMap(page, serve(STAYS), CITY)
    page.get_by_role("group", name="Map of stays").focus()
    page.keyboard.press("Tab")
    expect(view.clusters).to_be_focused()
    expect(view.clusters.locator("span")).to_have_css("outline-style", "solid")

    page.keyboard.press("Enter")
    expect(view.markers).to_have_count(3)
    view.wait_until_still()
    focused = view.element.locator(".map-pin:focus")
    expect(focused).to_have_accessible_name(re.compile(r"Stay at \$\d+ a night"))
    price = focused.inner_text()

    page.keyboard.press("Enter")
    expect(view.panel).to_be_focused()
    page.keyboard.press("Escape")
    expect(view.panel).to_be_hidden()
    expect(focused).to_have_text(price)
