"""A site in the middle of a season, with something in every part of the console."""

import random
import re
from datetime import timedelta

from harness import cli, pictures
from harness.bookings import book
from harness.console import EMAIL, Client
from harness.dates import today
from harness.operator import OtherSite, calendar

NAMES = [
    "Ana Silva",
    "Tom Baker",
    "Zoë Müller",
    "Priya Nair",
    "Liam Walsh",
    "Mei Tanaka",
    "Omar Haddad",
]


class BusySite:
    """The fictional cottages of `Examples`, with fictional guests."""

    def __init__(self, serve):
        files = [cli.CHECKOUT / "Examples" / name for name in ("cottages.csv", "seasons.csv")]
        self.server = serve(files, "--booking-limit", 0, "--allow-private-feeds")
        self.host = host = Client.logged_in(self.server)
        self.today = today(self.server)
        self.stays = sorted(
            self.server.json("/api/v1/listings")["listings"], key=lambda s: s["title"]
        )
        self.stay = f"/host/stays/{self.stays[0]['id']}"
        host.do(
            "/host/setup", "setup", name="Harbour Cottages", contact=EMAIL, bookingMode="request"
        )
        host.do(
            "/host/settings/payments",
            "save",
            paymentInstructions="Account 1234",
            prepayPercent=30,
            days0=30,
            percent0=100,
        )
        host.do("/host/settings/terms", "save", terms="No parties.", privacy="We keep little.")
        host.do(
            f"{self.stay}/rates", "tax", name="Tourist tax", per="adultNight", amount=2, all="on"
        )
        host.do(f"{self.stay}/rates", "discount", minNights=7, percent=10)
        self._fill_the_calendar()
        self._add_feeds()
        photos = [
            (f"{colour}.jpg", pictures.plain(colour=colour))
            for colour in ("steelblue", "tan", "olive")
        ]
        host.upload(f"{self.stay}/photos", "upload", *photos)
        sheet = b"Cottage,Tariff,Notes\nThe Old Lifeboat,140,New roof\n"
        self.preview = host.upload("/host/import", "upload", ("more.csv", sheet)).headers[
            "Location"
        ]
        draft = host.upload("/host/import", "upload", ("one.csv", b"Title,Price\nGull House,90\n"))
        drafts = host.do(draft.headers["Location"], "apply")
        self.draft = re.search(r"/host/stays/[0-9a-f-]{36}", host.get(drafts).text)[0]

    def day(self, offset):
        return self.today + timedelta(offset)

    def _fill_the_calendar(self):
        dice, host = random.Random(4), self.host
        for stay in self.stays[1:]:
            start = dice.randint(-2, 3)
            while start < 34:
                end = start + dice.randint(3, 7)
                trip = {"stay": stay["id"], "checkIn": self.day(start), "checkOut": self.day(end)}
                if dice.random() < 0.15:
                    nights = {"from": self.day(start), "until": self.day(end - 1)}
                    host.do("/host/calendar", "nights", do="block", stay=stay["id"], **nights)
                else:
                    guest = {"name": dice.choice(NAMES), "email": "guest@example.com", "guests": 2}
                    self.booking = host.do("/host/bookings/new", "add", **trip, **guest)
                    if dice.random() < 0.85:
                        due = re.search(
                            r'id="paid-amount".*?value="([^"]*)"', host.get(self.booking).text
                        )
                        host.do(self.booking, "paid", amount=due[1])
                start = end + dice.randint(0, 6)
        message = "We come by train, and may be late."
        asked = book(
            self.server,
            self.stays[0],
            self.day(10),
            self.day(17),
            staged=True,
            name=NAMES[0],
            message=message,
        )
        self.request = f"/host/bookings/{asked.json()['reference']}"

    def _add_feeds(self):
        with OtherSite() as other:
            for stay, runs in [(0, [(2, 7), (15, 22)]), (3, [(36, 41)])]:
                feed = calendar(*[(str(self.day(a)), str(self.day(b))) for a, b in runs])
                page = f"/host/stays/{self.stays[stay]['id']}/calendars"
                self.host.do(page, "add", name="Airbnb", address=other.publish("feed", feed))
            other.publish("feed", b"<html>")
            self.host.send(page, "read-airbnb", name="airbnb")
            other.shutdown()
        self.host.do(f"{self.stay}/calendars", "publish")

    @property
    def pages(self):
        own = [self.booking, self.request, self.preview, self.draft]
        return own + PAGES + [self.stay + tab for tab in ("", "/photos", "/rates", "/calendars")]


# The pages that need no stay, booking or file.
PAGES = [
    f"/host{path}"
    for path in (
        *(
            "",
            "/setup",
            "/calendar",
            "/bookings",
            "/bookings/new",
            "/stays",
            "/stays/new",
            "/import",
            "/reports",
            "/settings",
        ),
        *(
            f"/settings/{tab}"
            for tab in ("bookings", "payments", "terms", "email", "accounts", "backup")
        ),
    )
]
