"""Guests book, pay and cancel through several servers, while those and PostgreSQL are killed."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from http.client import HTTPException
from itertools import count, pairwise

from harness.bookings import confirm, request_for
from harness.cli import PATIENCE_SECONDS
from harness.databases import query
from harness.listings import listing
from harness.operator import Operator, eventually

STAYS = [listing(number) for number in range(1, 4)]
FIRST_NIGHT = date(2090, 1, 1)


class Storm:
    """`serve(stays, *flags, db, env)` starts a server."""

    def __init__(self, serve, postgres, mail, stripe, servers=3):
        self.postgres, self.mail, self.stripe = postgres, mail, stripe
        self.database = postgres.new_database()
        options = {"db": self.database, "env": mail.env | stripe.env}
        self.servers = [
            serve([] if number else STAYS, "--booking-limit", 0, "--quiet", **options)
            for number in range(servers)
        ]
        Operator(self.servers[0])(
            *("settings", "--site-url", "https://stays.example", "--cancellation", "0:100"),
            *("--mail-from", "stays@example.com"),
        )
        dates = (FIRST_NIGHT, FIRST_NIGHT + timedelta(2))
        self._templates = {
            stay["id"]: request_for(self.servers[0], stay, *dates, staged=True) for stay in STAYS
        }
        # What guests were told: each booking by its address, and the addresses of some of them.
        self.booked, self.paid, self.cancelled = {}, set(), set()
        self.retries = count()
        self._guests = count()
        self._is_over = threading.Event()

    def run(self, server_kills, database_kills, guests=4):
        dice = random.Random(17)
        victims = [None] * database_kills + dice.choices(self.servers, k=server_kills)
        dice.shuffle(victims)
        with ThreadPoolExecutor(guests) as pool:
            visits = [pool.submit(self._visit, random.Random(seed)) for seed in range(guests)]
            try:
                for victim in victims:
                    self._wait_for_a_payment(visits)
                    time.sleep(dice.uniform(0, 0.2))
                    self._kill_and_start(victim)
            finally:
                self._is_over.set()
        for visit in visits:
            visit.result()

    def faults(self):
        """Waits for the jobs to catch up, and counts what was lost or done twice."""
        server, found = self.servers[0], Counter()

        def now(email):
            return server.json(f"/api/v1/bookings/{self.booked[email]['token']}")

        kept = {token for [token] in query(self.database, "SELECT token FROM bookings")}
        found["lost bookings"] = sum(one["token"] not in kept for one in self.booked.values())
        found["bookings that nobody was told of"] = max(0, len(kept) - len(self.booked))
        found["lost payments"] = sum(now(email)["payment"]["paid"] == 0 for email in self.paid)
        found["lost cancellations"] = sum(
            now(one)["stage"] != "cancelled" for one in self.cancelled
        )
        self._finish_jobs()
        subjects = {(m["To"], m["Subject"].split(":")[0]) for m in self.mail.messages}
        nights = []
        for email, booking in ((email, now(email)) for email in self.booked):
            ours = tuple(round(100 * booking["payment"][part]) for part in ("paid", "refunded"))
            found["books that differ from Stripe's"] += ours != self.stripe.books(
                booking["reference"]
            )
            for stage, emails in (("confirmed", self.paid), ("cancelled", self.cancelled)):
                found["lost emails"] += (
                    email in emails and (email, f"Booking {stage}") not in subjects
                )
            if booking["status"] == "confirmed":
                nights.append((booking["listing"], booking["checkIn"], booking["checkOut"]))
        found["nights sold twice"] = sum(
            one[0] == other[0] and other[1] < one[2] for one, other in pairwise(sorted(nights))
        )
        return +found

    def _finish_jobs(self):
        """A killed server's leases are ended here, which saves waiting for them."""
        waiting = "FROM transfers WHERE kind = 'refund' AND check_at IS NOT NULL"

        def is_done():
            [[before]] = query(self.database, "SELECT count(*) FROM outbox")
            time.sleep(0.5)
            [[mail, refunds]] = query(
                self.database, f"SELECT (SELECT count(*) FROM outbox), (SELECT count(*) {waiting})"
            )
            if mail == before:
                query(self.database, "UPDATE outbox SET due_at = 0")
                query(
                    self.database,
                    f"UPDATE transfers SET check_at = 0 WHERE number IN (SELECT number {waiting})",
                )
            return mail + refunds == 0

        eventually(is_done)

    def _wait_for_a_payment(self, visits):
        before = len(self.paid)
        eventually(lambda: len(self.paid) > before or any(visit.done() for visit in visits))

    def _kill_and_start(self, server):
        if server is None:
            self.postgres.kill()
            self.postgres.start()
        else:
            server.kill()
            server.restart(port=0)

    def _visit(self, dice):
        while not self._is_over.is_set():
            self._book_pay_and_perhaps_cancel(dice)

    def _book_pay_and_perhaps_cancel(self, dice):
        """Guests who are there at the same time want nights that overlap."""
        number = next(self._guests)
        email, stay = f"guest{number}@example.com", dice.choice(STAYS)
        arrival = FIRST_NIGHT + timedelta(number // 2 + dice.randint(0, 2))
        body = self._templates[stay["id"]] | {"email": email}
        body |= {"checkIn": str(arrival), "checkOut": str(arrival + timedelta(2))}
        reply = self._until_answered(dice, lambda server: confirm(server, body, key=email))
        assert reply.status in (201, 409), reply.text
        if reply.status == 409:
            return
        self.booked[email] = booking = reply.json()
        trip, api = f"/trips/{booking['token']}", f"/api/v1/bookings/{booking['token']}"
        checkout = self._until_answered(dice, lambda server: server.get(f"{trip}/pay"))
        assert self.stripe.pay(page := checkout.headers["Location"])
        event = {
            "type": "checkout.session.completed",
            "data": {"object": {"id": page.split("/")[-1]}},
        }
        hook = self._until_answered(dice, lambda server: self.stripe.deliver(server, event))
        assert hook.status == 200, hook.text
        self.paid.add(email)
        if dice.random() < 0.2:
            reply = self._until_answered(dice, lambda server: server.request("DELETE", api))
            assert reply.status == 200, reply.text
            self.cancelled.add(email)

    def _until_answered(self, dice, ask):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if (reply := ask(dice.choice(self.servers))).status != 503:
                    return reply
            except (OSError, HTTPException):
                pass
            next(self.retries)
            time.sleep(0.02)
        raise AssertionError("no server answered")
