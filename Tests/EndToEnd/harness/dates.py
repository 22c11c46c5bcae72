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
    def __init__(self, place):
        self.place = place
        self.titles = place.locator(".date-heading h3:visible")
        self.prompt = place.locator(".date-status p")

    def day(self, day):
        return self.place.locator(f'[name=pick][value="{day}"]:visible')

    def turn_to(self, day):
        """Pages forwards to the day's month."""
        for _ in range(24):
            if self.day(day).count():
                return
            title = self.titles.first.inner_text()
            self.place.get_by_role("button", name="Next month").click()
            expect(self.titles.first).not_to_have_text(title)
        raise AssertionError(f"the picker never showed {day}")

    def pick(self, *days):
        for day in days:
            self.turn_to(day)
            self.day(day).click()
