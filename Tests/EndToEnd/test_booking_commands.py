"""A host's day at the terminal, on a site that is paid directly."""

import pytest

from harness.bookings import book
from harness.live_site import GUEST, STAY
from harness.mail import text_of


@pytest.fixture
def site(live_site):
    return live_site("--payment-instructions", "Account 1234", "--prepay-percent", 20, cards=False)


def test_a_booking_is_paid_moved_cancelled_refunded_and_erased(site, mail):
    booking = site.book(phone="+351 21 000 0000")
    reference = booking["reference"]
    assert "Account 1234" in text_of(mail.wait(GUEST, "Booking confirmed"))
    site.run("bookings", "paid", reference)
    site.run("bookings", "note", reference, "Needs the cot.")
    site.run("bookings", "move", reference, "--from", site.dates(70)[0], "--price", 450)
    moved = site.now(booking)
    assert (moved["checkIn"], moved["payment"]["due"]) == (str(site.dates(70)[0]), 351)
    site.run("bookings", "cancel", reference, "--refund", 50, "--reason", "The roof leaks.")
    assert "The roof leaks." in text_of(mail.wait(GUEST, "Booking cancelled"))
    site.run("bookings", "refunded", reference)
    personal = [GUEST, "Test Guest", "+351", "Needs the cot.", "The roof leaks."]
    shown = site.run("bookings", "show", reference).stdout
    assert all(text in shown for text in personal)

    site.run("bookings", "erase", "--email", GUEST)
    shown = site.run("bookings", "show", reference).stdout
    assert not any(text in shown for text in personal) and "Recorded a refund of $50" in shown
    [row] = site.exported()
    assert [row[name] for name in ("stage", "email", "paid", "refunded")] == [
        "cancelled",
        "",
        "99",
        "50",
    ]


def test_a_pest_is_barred_and_their_bookings_cancelled_together(site):
    site.run("bookings", "mode", STAY["id"], "request")
    declined, *_ = [site.book(days) for days in (30, 40, 50)]
    site.run("bookings", "decline", declined["reference"])
    site.run("bookings", "bar", GUEST)
    site.run("bookings", "cancel", "--email", GUEST, "--no-mail")
    assert [row["stage"] for row in site.exported()] == ["declined", "cancelled", "cancelled"]
    assert (
        book(site.server, STAY, *site.dates(), email=GUEST, staged=True).json()["field"] == "email"
    )
    site.run("bookings", "unbar", GUEST)
    assert site.book()["stage"] == "requested"


def test_terms_from_a_file_are_read_as_windows_saves_them_or_refused_by_name(site, tmp_path):
    path, terms = tmp_path / "terms.txt", "Café rules.\nNo fires."
    path.write_text(terms + "\n", encoding="utf-8-sig", newline="\r\n")
    site.run("settings", "--terms-file", path)
    assert site.book()["terms"]["text"] == terms
    for encoding in ("cp1252", "utf-16"):
        path.write_text(terms, encoding=encoding)
        assert "UTF-8" in site.run("settings", "--terms-file", path, status=1).stderr


def test_twelve_requests_no_longer_close_twelve_cottages_for_a_year(serve):
    server = serve([STAY])
    years = [(f"{year}-01-01", f"{year}-12-31") for year in (2090, 2091)]
    first, second = (book(server, STAY, *dates) for dates in years)
    assert (first.status, second.status) == (201, 429)
    assert "24 hours" in second.json()["detail"]
