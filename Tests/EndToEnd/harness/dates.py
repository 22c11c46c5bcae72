"""Drives a date picker, with days that follow from the server's today."""

from datetime import date

from playwright.sync_api import expect


def today(server):
    return date.fromisoformat(server.json("/api/v1/catalog")["today"])


def next_year(server, month, day):
    return date(today(server).year + 1, month, day)


def dates_query(check_in, check_out):
    return f"checkIn={check_in}&checkOut={check_out}"


class Picker:
    def __init__(self, dialog):
        self.dialog = dialog
        self.title = dialog.locator(".date-heading h3")
        self.prompt = dialog.locator(".date-status p")

    def day(self, day):
        return self.dialog.locator(f'[name=pick][value="{day}"]')

    def turn_to(self, day):
        """Pages forwards to the day's month."""
        for _ in range(24):
            if self.day(day).count():
                return
            title = self.title.inner_text()
            self.dialog.get_by_role("button", name="Next month").click()
            expect(self.title).not_to_have_text(title)
        raise AssertionError(f"the picker never showed {day}")

    def pick(self, *days):
        for day in days:
            self.turn_to(day)
            self.day(day).click()
