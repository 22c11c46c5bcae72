"""The promises of the Swift model test, with real kills in the middle of real calls."""

import contextlib
import random
from collections import Counter
from functools import partial
from http.client import HTTPException
from itertools import pairwise
from threading import Lock

from harness.bookings import confirm, request_for
from harness.fake_stripe import KEY
from harness.live_site import STAY
from harness.operator import eventually


class Killer:
    """Kills the server after one call in five has had its effect, and before it is answered."""

    def __init__(self, site):
        self.site, self.kills, self.is_armed = site, Counter(), True
        self._lock = Lock()
        site.stripe.loses_answer = partial(self._strike, "Stripe", random.Random(1))
        in_mail = partial(self._strike, "mail", random.Random(2))
        site.mail.on_message = lambda _: "451 Cut off" if in_mail() else "250 OK"

    def _strike(self, call, chance):
        with self._lock:
            if is_now := self.is_armed and chance.random() < 0.2:
                self.kills[call] += 1
                self.site.server.kill()
            return is_now

    def revive(self):
        with self._lock:
            if self.site.server.process.poll() is not None:
                self.site.server.restart()


def act_at_random(site, killer):
    """Returns the bookings that guests were told of, by address."""
    server, stripe, chance = site.server, site.stripe, random.Random(15)
    bookings, pages = {}, []
    # Each shares a night with the next.
    requests = [
        request_for(server, STAY, *site.dates(30 + 2 * n), email=f"g{n}@example.com", staged=True)
        for n in range(20)
    ]
    for step in range(200):
        stripe.outage = 503 if step in (50, 51, 110) else None
        site.mail.stop() if 60 <= step < 120 else site.mail.start()
        killer.revive()
        roll, known = chance.random(), list(bookings.values())
        with contextlib.suppress(OSError, HTTPException):
            if roll < 0.25 or not known:
                body = chance.choice(requests)
                if (reply := confirm(server, body, key=body["email"])).status == 201:
                    bookings[body["email"]] = reply.json()
            elif roll < 0.55:
                if stripe.url in (page := site.checkout(chance.choice(known)) or ""):
                    pages.append(page)
            elif roll < 0.75 and pages:
                stripe.pay(chance.choice(pages[-2:]))
            elif roll < 0.88 and stripe.events:
                stripe.call(server, chance.choice(stripe.events[-3:]))
            elif roll > 0.95:
                server.request("DELETE", f"/api/v1/bookings/{chance.choice(known)['token']}")
    return bookings


def test_no_night_is_sold_twice_and_no_payment_or_mail_is_lost(live_site, mail, stripe):
    site = live_site("--cancellation", "0:40", "--prepay-percent", 20)
    killer = Killer(site)
    bookings = act_at_random(site, killer)

    def has_caught_up():
        killer.revive()
        site.bring_forward("outbox", "due_at")
        return site.run("mail", "list").stdout == ""

    eventually(has_caught_up)
    killer.is_armed = False
    killer.revive()
    site.bring_forward("transfers", "check_at")
    site.bring_forward("outbox", "due_at")

    def agrees_with_stripe(booking):
        payment = site.now(booking)["payment"]
        ours = tuple(round(100 * payment[part]) for part in ("paid", "refunded", "refundDue"))
        return ours == (*stripe.books(booking["reference"]), 0)

    for email, booking in bookings.items():
        eventually(partial(agrees_with_stripe, booking))
        assert stripe.books(booking["reference"])[0] in (0, 9_900, 49_500)
        if (stage := site.now(booking)["stage"]) != "awaitingPayment":
            mail.wait(email, f"Booking {stage}")
    rows = [row for row in site.exported() if row["status"] == "confirmed"]
    assert all(first["checkOut"] <= second["checkIn"] for first, second in pairwise(rows))
    assert killer.kills.keys() == {"Stripe", "mail"} and stripe.events
    assert KEY not in site.server.log
