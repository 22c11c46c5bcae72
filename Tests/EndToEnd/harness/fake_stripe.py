"""A stateful stand-in for Stripe Checkout on loopback: its API, its page and its webhooks.

Stripe's own package checks each parameter and signs each webhook. It is never asked to connect.
"""

import json
import re
import threading
import time
from copy import deepcopy
from urllib.parse import urlsplit

import stripe
from stripe.params import RefundCreateParams, RefundListParams
from stripe.params.checkout import SessionCreateParams, SessionListParams

from harness import stripe_params
from harness.loopback import Handler, LoopbackServer

KEY, WEBHOOK_SECRET = "sk_test_fake", "whsec_fake"


class Refusal(Exception):
    """What Stripe would refuse although the caller is not at fault."""


class FakeStripe(LoopbackServer):
    def __init__(self):
        super().__init__(_Handler)
        self.sessions, self.refunds, self.orders = {}, {}, {}
        # The webhooks that are due, and the calls that Staybnb should never have made.
        self.events, self.faults = [], []
        # A status to answer every call with.
        self.outage = None
        # Runs between a call's effect and its answer. Where it returns true, none is sent.
        self.loses_answer = lambda: False
        self.lock = threading.RLock()
        self._answers = {}
        self.env = {
            "STAYBNB_STRIPE_KEY": KEY,
            "STAYBNB_STRIPE_WEBHOOK_SECRET": WEBHOOK_SECRET,
            "STAYBNB_STRIPE_API": self.url,
        }

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def pay(self, url):
        """Pays on a Session's page. Returns whether it was open."""
        with self.lock:
            session = self.sessions[url.rsplit("/", 1)[1]]
            if session["status"] != "open":
                return False
            intent = session["id"].replace("cs_", "pi_")
            session.update(
                status="complete", payment_status="paid", payment_intent=intent, url=None
            )
            self._announce("checkout.session.completed", session)
            return True

    def books(self, reference):
        """What was charged and what was refunded for a booking, in cents."""
        with self.lock:
            paid = {
                session["payment_intent"]: session["amount_total"]
                for session in self.sessions.values()
                if session["metadata"]["booking"] == reference and session["status"] == "complete"
            }
            refunds = [r["amount"] for r in self.refunds.values() if r["payment_intent"] in paid]
            return sum(paid.values()), sum(refunds)

    def call(self, server, event, **options):
        """Sends a webhook, and returns the status of its answer."""
        return self.deliver(server, event, **options).status

    def deliver(self, server, event, secret=WEBHOOK_SECRET, age=0):
        body = json.dumps(event, ensure_ascii=False)
        signature = stripe.WebhookSignature.generate_signature_header(
            payload=body, secret=secret, timestamp=int(time.time()) - age
        )
        headers = {"Stripe-Signature": signature, "Content-Type": "application/json"}
        return server.request("POST", "/webhooks/stripe", body=body.encode(), headers=headers)

    def answer(self, method, path, form, key):
        """The object that a call to the API gives. A POST's is replayed for its key."""
        with self.lock:
            if method == "GET":
                return deepcopy(self._get(path, form))
            assert key, "a POST has no Idempotency-Key"
            if key not in self._answers:
                self._answers[key] = (path, form, deepcopy(self._post(path, form)))
            assert self._answers[key][:2] == (path, form), "a key was used for another call"
            return self._answers[key][2]

    def _get(self, path, query):
        for start, objects, params in [
            ("checkout/sessions", self.sessions, SessionListParams),
            ("refunds", self.refunds, RefundListParams),
        ]:
            if path == start:
                intent = stripe_params.read(query, params)["payment_intent"]
                return {
                    "data": [one for one in objects.values() if one["payment_intent"] == intent]
                }
            if found := objects.get(path.removeprefix(start + "/")):
                return found
        raise Refusal(f"No such object: {path}")

    def _post(self, path, form):
        if path == "checkout/sessions":
            return self._open(stripe_params.read(form, SessionCreateParams))
        if path == "refunds":
            return self.refund(**stripe_params.read(form, RefundCreateParams))
        session = self.sessions[re.fullmatch(r"checkout/sessions/(\w+)/expire", path)[1]]
        if session["status"] != "open":
            raise Refusal("Only an open Session can be expired")
        session.update(status="expired", url=None)
        self._announce("checkout.session.expired", session)
        return session

    def _open(self, order):
        [item] = order["line_items"]
        assert 1800 <= order["expires_at"] - time.time() <= 86_400, "expires_at is out of range"
        assert order["allowed_payment_method_types"] == ["card"] and order["mode"] == "payment"
        assert order["adaptive_pricing"] == {"enabled": False}
        name = f"cs_test_{len(self.sessions)}"
        self.orders[name] = order
        self.sessions[name] = {
            "id": name,
            "object": "checkout.session",
            "status": "open",
            "payment_status": "unpaid",
            "payment_intent": None,
            "url": f"{self.url}/pay/{name}",
            "amount_total": item["price_data"]["unit_amount"] * item["quantity"],
            "currency": item["price_data"]["currency"],
            "client_reference_id": order["client_reference_id"],
            "metadata": order["metadata"],
        }
        return self.sessions[name]

    def refund(self, payment_intent, amount, metadata=None):
        [paid] = [one for one in self.sessions.values() if one["payment_intent"] == payment_intent]
        made = [r["amount"] for r in self.refunds.values() if r["payment_intent"] == payment_intent]
        assert 0 < amount <= paid["amount_total"] - sum(made), "a refund is more than is left"
        name = f"re_{len(self.refunds)}"
        self.refunds[name] = {
            "id": name,
            "object": "refund",
            "status": "succeeded",
            "amount": amount,
            "currency": paid["currency"],
            "payment_intent": payment_intent,
            "metadata": metadata or {},
        }
        self._announce("refund.created", self.refunds[name])
        return self.refunds[name]

    def _announce(self, kind, subject):
        event = {"id": f"evt_{len(self.events)}", "object": "event", "type": kind, "note": "é"}
        self.events.append(event | {"data": {"object": deepcopy(subject)}})


class _Handler(Handler):
    def do_GET(self):
        address = urlsplit(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode() or address.query
        if address.path.startswith("/v1/"):
            self._api(address.path.removeprefix("/v1/"), form)
        elif address.path.startswith("/pay/"):
            self._page(address.path.removeprefix("/pay/"))
        else:
            self.reply(204)

    do_POST = do_GET

    def _api(self, path, form):
        fake = self.server
        if status := fake.outage:
            return self.reply(status, json.dumps({"error": {"message": "It is down"}}).encode())
        try:
            assert self.headers["Authorization"] == f"Bearer {KEY}", "the key is wrong"
            assert self.headers["Stripe-Version"] == stripe.api_version, "the version differs"
            answer = fake.answer(self.command, path, form, self.headers["Idempotency-Key"])
        except Exception as error:
            if not isinstance(error, Refusal):
                fake.faults.append(f"{self.command} {path}: {error!r}")
            return self.reply(400, json.dumps({"error": {"message": str(error)}}).encode())
        if not fake.loses_answer():
            self.reply(200, json.dumps(answer).encode())

    def _page(self, name):
        order = self.server.orders[name]
        if self.command == "POST" and self.server.pay(self.path):
            return self.reply(303, Location=order["success_url"])
        cents = self.server.sessions[name]["amount_total"]
        page = f"""<title>Checkout</title><a href="{order["cancel_url"]}">Back</a>
            <form method="post"><button>Charge {cents} cents</button></form>"""
        self.reply(200, page.encode(), **{"Content-Type": "text/html"})
