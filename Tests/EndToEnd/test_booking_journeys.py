"""Guests' journeys through email, approval, payment and refund, in a browser."""

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from harness.live_site import GUEST, HOST, STAY
from harness.mail import link_in, text_of
from harness.operator import eventually
from harness.stay import Stay
from test_accessibility import check


def open_sheet(page, site, days_ahead=60):
    return Stay.sheet_for(page, site.server, STAY, *site.dates(days_ahead))


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text)


def pay(page, dollars):
    page.get_by_role("link", name=f"Pay ${dollars}").click()
    page.get_by_role("button", name=f"Charge {dollars}00 cents").click()
    expect_heading(page, "You’re booked")


def reference(page):
    return page.locator("[data-reference]").inner_text()


def test_an_instant_booking_is_paid_and_confirmed_to_both(page, live_site, mail, stripe):
    site = live_site("--terms", "Quiet after ten.", "--cancellation", "30:100")
    stay = open_sheet(page, site)
    expect(stay.sheet).to_contain_text("You pay $495 now.")
    expect(stay.sheet).to_contain_text("for a full refund")
    stay.sheet.locator("summary", has_text="Terms").click()
    expect(stay.sheet.get_by_text("Quiet after ten.")).to_be_visible()
    stay.sheet.get_by_label("Phone").fill("+351 21 000 0000")
    stay.sheet.get_by_label("Message to the host").fill("We come by train.")
    check(page)
    stay.book()
    expect_heading(page, "Pay to confirm your booking")
    expect(page.get_by_text("Rua Nova 1")).to_have_count(0)
    check(page)

    page.get_by_role("link", name="Pay $495").click()
    page.get_by_role("link", name="Back").click()
    pay(page, 495)
    for fact in ["Rua Nova 1", "from 15:00", "No parties.", HOST]:
        expect(page.locator(".booking-paper")).to_contain_text(fact)
    check(page)
    assert stripe.books(reference(page)) == (49_500, 0) and len(stripe.sessions) == 1

    confirmation = mail.wait(GUEST, "Booking confirmed")
    assert link_in(confirmation) == page.url
    assert all("Rua Nova 1" in text_of(confirmation, kind) for kind in ("plain", "html"))
    [file] = confirmation.iter_attachments()
    [event] = Calendar.from_ical(file.get_content()).events
    assert (event.start, event.end) == site.dates()
    news = mail.wait(HOST, "New booking")
    assert news["Reply-To"] == GUEST
    assert "We come by train." in text_of(news) and "+351 21 000 0000" in text_of(news)


def test_a_request_is_confirmed_by_email_approved_and_paid_in_two_parts(phone, live_site, mail):
    site = live_site("--booking-mode", "request", "--confirm-email", "on", "--prepay-percent", 20)
    stay = open_sheet(phone, site)
    expect(stay.confirm).to_contain_text("Request to book")
    stay.book()
    expect_heading(phone, "Check your email")

    phone.goto(link_in(mail.wait(GUEST, "Confirm your email")))
    check(phone)
    assert site.exported()[0]["stage"] == "awaitingEmail"
    phone.get_by_role("button", name="Confirm my email").click()
    expect_heading(phone, "Your request is with the host")
    assert link_in(mail.wait(HOST, "New request")).endswith(f"/host/bookings/{reference(phone)}")

    site.run("bookings", "approve", reference(phone))
    phone.goto(link_in(mail.wait(GUEST, "Payment due")))
    pay(phone, 99)
    phone.goto(link_in(mail.wait(GUEST, "Booking confirmed")))
    expect(phone.get_by_text("Please pay $396 by")).to_be_visible()
    pay(phone, 396)
    expect(phone.locator(".booking-account")).to_have_text("Paid$495")


def test_a_request_that_is_not_answered_expires_and_frees_its_nights(page, live_site, mail):
    site = live_site("--booking-mode", "request")
    open_sheet(page, site).book()
    expect(page.get_by_text("We will email you the answer.")).to_be_visible()
    assert len(site.run.taken(STAY)) == 1

    site.bring_forward("bookings", "expires_at")
    expect_heading(page, "This booking has expired")
    assert "did not answer in time" in text_of(mail.wait(GUEST, "Booking expired"))
    assert site.run.taken(STAY) == []
    assert "expired" in site.run("bookings", "approve", reference(page), status=1).stderr


def test_cancel_states_a_part_refund_and_then_makes_it(page, live_site, mail, stripe):
    site = live_site("--cancellation", "90:100,7:40")
    open_sheet(page, site).book()
    pay(page, 495)
    page.get_by_role("button", name="Cancel booking").click()
    expect(page.get_by_role("dialog")).to_contain_text("You get back $198 of the $495")
    assert stripe.refunds == {}

    page.get_by_role("button", name="Yes, cancel").click()
    expect_heading(page, "This booking is cancelled")
    assert "$198 is on its way back" in text_of(mail.wait(GUEST, "Refund"))
    assert stripe.books(reference(page)) == (49_500, 19_800)
    mail.wait(HOST, "Cancellation")
    page.reload()
    expect(page.locator(".booking-account")).to_contain_text("Refunded$198")


def test_a_guest_on_another_device_gets_their_link_again(page, live_site, mail):
    site = live_site(cards=False)
    booking = site.book()
    eventually(lambda: site.server.json("/api/v1/catalog")["sendsMail"])
    page.goto(f"{site.server.url}/trips")
    page.get_by_label("Email").fill(GUEST)
    page.get_by_role("button", name="Send my links").click()
    expect(page.get_by_text("If that address has any trips")).to_be_visible()
    check(page)
    page.goto(link_in(mail.wait(GUEST, "Your trips")))
    assert reference(page) == booking["reference"]


@pytest.mark.parametrize("label", ["Phone", "Message to the host"])
def test_a_fault_in_an_optional_field_is_shown_at_it(page, serve, problems, label):
    problems.allow("status of 422")
    stay = Stay.sheet_for(page, serve([STAY]), STAY, "2090-06-10", "2090-06-13")
    stay.fill()
    field = stay.sheet.get_by_label(label)
    field.fill("x" * 2001)
    stay.confirm.click()
    expect(field).to_be_focused()
    expect(field).to_have_attribute("aria-invalid", "true")
