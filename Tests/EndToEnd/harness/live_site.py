"""A site as a host would run it: with email, payments and a policy."""

import csv
from datetime import timedelta

from harness.bookings import book
from harness.databases import query
from harness.dates import today
from harness.listings import listing
from harness.operator import Operator

GUEST, HOST = "ana@example.com", "host@example.com"
# Three nights cost $495 with the fees.
STAY = listing(
    title="Tiled flat above the river",
    location="Alfama, Lisbon",
    address="Rua Nova 1, Lisbon",
    checkInTime="15:00",
    houseRules="No parties.",
)


class LiveSite:
    def __init__(self, serve, mail, stripe, *settings, cards=True):
        self.mail, self.stripe = mail, stripe
        env = mail.env | (stripe.env if cards else {})
        self.server = serve([STAY], "--booking-limit", 0, env=env)
        self.run = Operator(self.server)
        self.run(
            *("settings", "--name", "Casa Azul", "--contact", HOST, "--site-url", self.server.url),
            *("--mail-from", "stays@example.com", "--notify", HOST, *settings),
        )

    def dates(self, days_ahead=60):
        arrival = today(self.server) + timedelta(days_ahead)
        return arrival, arrival + timedelta(3)

    def book(self, days_ahead=60, **changes):
        """Through the API."""
        reply = book(
            self.server, STAY, *self.dates(days_ahead), **{"email": GUEST} | changes, staged=True
        )
        assert reply.status == 201, reply.text
        return reply.json()

    def checkout(self, booking):
        """Where the booking's payment link leads."""
        return self.server.get(f"/trips/{booking['token']}/pay").headers["Location"]

    def now(self, booking):
        return self.server.json(f"/api/v1/bookings/{booking['token']}")

    def exported(self):
        """The rows of `bookings export`."""
        text = self.run("bookings", "export").stdout.lstrip("\ufeff")
        return list(csv.DictReader(text.splitlines()))

    def bring_forward(self, table, column):
        """Makes every time in a column due, as if it had come."""
        query(self.server.db, f"UPDATE {table} SET {column} = 0 WHERE {column} IS NOT NULL")
