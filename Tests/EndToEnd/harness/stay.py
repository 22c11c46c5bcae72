"""Drives a stay's page as a guest would."""

import re

from harness.dates import Picker, dates_query
from harness.listings import listing

CONFIRM = re.compile("^(Confirm booking|Book|Request to book)")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"/>'


def photos(count):
    return [f"https://photos.invalid/{number}.svg" for number in range(count)]


def stub_photos(page):
    page.route(
        "https://photos.invalid/*",
        lambda route: route.fulfill(content_type="image/svg+xml", body=PICTURE),
    )


def reviews(count):
    """Oldest first, one a year."""
    return [
        {"author": f"Guest {number}", "date": f"{2000 + number}-06-01", "text": f"Review {number}"}
        for number in range(count)
    ]


class Stay:
    """The parts of the stay's page that `page` shows."""

    def __init__(self, page):
        self.page = page
        self.panel = page.get_by_role("region", name="Price")
        self.reserve = page.get_by_role("button", name="Reserve")
        self.sheet = page.get_by_role("dialog", name="Your stay")
        self.nights = self.sheet.get_by_label("Nights", exact=True)
        self.adults = self.sheet.get_by_label("Adults", exact=True)
        self.amounts = self.sheet.locator(".breakdown dd")
        self.total = self.amounts.last
        self.picker = Picker(self.sheet)
        self.calendar = Picker(page.locator(".stay-calendar"))
        self.name = self.sheet.get_by_label("Full name")
        self.email = self.sheet.get_by_label("Email")
        self.confirm = self.sheet.get_by_role("button", name=CONFIRM)
        self.outcome = self.sheet.locator("[data-outcome]")
        self.pictures = page.locator(".stay-gallery a")
        self.viewer = page.get_by_role("dialog", name="Picture viewer")

    @classmethod
    def open(cls, page, serve, query="", args=(), **fields):
        """Serves one listing with `fields`, and goes to its page."""
        stay = listing(**fields)
        page.goto(f"{serve([stay], *args).url}/stays/{stay['id']}?{query}")
        return cls(page)

    @classmethod
    def sheet_for(cls, page, server, stay, check_in, check_out):
        """Follows a link with dates, and opens the booking sheet."""
        page.goto(f"{server.url}/stays/{stay['id']}?{dates_query(check_in, check_out)}")
        opened = cls(page)
        opened.reserve.click()
        return opened

    def fill(self, name="Ana Silva", email="ana@example.com"):
        self.name.fill(name)
        self.email.fill(email)

    def book(self, **guest):
        self.fill(**guest)
        self.confirm.click()
        self.page.wait_for_url("**/trips/*", wait_until="networkidle")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)
