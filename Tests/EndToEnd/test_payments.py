"""The real server and its Stripe client against the fake of Stripe."""

import pytest
from stripe.params.checkout import SessionCreateParams

from harness import stripe_params
from harness.live_site import STAY


@pytest.mark.parametrize(
    "form",
    [
        "payment_method_types[0]=card",
        "allowed_payment_method_types[0]=cheque",
        "line_items[0][price_data][currency]=usd&line_items[0][price_data][unit_amount]=1.5",
        "line_items[0][price_data][unit_amount]=150",
        "customer_email=",
    ],
)
def test_the_fake_refuses_what_stripes_package_does_not_list(form):
    with pytest.raises(stripe_params.Invalid):
        stripe_params.read(form, SessionCreateParams)


def test_only_a_signed_and_recent_webhook_counts_and_only_once(live_site, stripe):
    site = live_site()
    booking = site.book(email="ana+trips@example.com")
    assert booking["paymentUrl"] == f"{site.server.url}/trips/{booking['token']}/pay"
    page = site.checkout(booking)
    [order], [session] = stripe.orders.values(), stripe.sessions.values()
    assert order["customer_email"] == "ana+trips@example.com"

    claimed = session | {"status": "complete", "payment_status": "paid", "payment_intent": "pi_1"}
    lie = {"type": "checkout.session.completed", "data": {"object": claimed}}
    assert stripe.call(site.server, lie) == 200
    assert site.now(booking)["stage"] == "awaitingPayment"

    stripe.pay(page)
    [event] = stripe.events
    assert stripe.call(site.server, event, secret="whsec_guess") == 400
    assert stripe.call(site.server, event, age=400) == 400
    assert site.server.request("POST", "/webhooks/stripe", json_body=event).status == 400
    late = event | {"type": "checkout.session.expired"}
    assert [stripe.call(site.server, one) for one in (event, event, late)] == [200] * 3
    paid = site.now(booking)
    assert (paid["stage"], paid["payment"]["paid"]) == ("confirmed", 495)
    assert "paymentUrl" not in paid


def test_news_of_a_refund_made_at_stripe_may_overtake_that_of_the_payment(live_site, stripe):
    site = live_site()
    booking = site.book()
    stripe.pay(site.checkout(booking))
    stripe.refund("pi_test_0", 4500)
    assert stripe.call(site.server, stripe.events[-1]) == 200
    payment = site.now(booking)["payment"]
    assert (payment["paid"], payment["refunded"], payment["due"]) == (495, 45, 0)


def test_a_lost_answer_is_asked_for_again_under_the_same_key(live_site, stripe):
    site = live_site()
    booking, losses = site.book(), [True]
    stripe.loses_answer = lambda: losses and losses.pop()
    assert site.checkout(booking) == f"{stripe.url}/pay/cs_test_0"
    assert not losses and len(stripe.sessions) == 1


def test_a_phone_guest_with_no_address_can_pay_by_card(live_site, stripe):
    site = live_site()
    add = ["bookings", "add", STAY["id"], *site.dates(), "--name", "A Caller", "--guests", 2]
    site.run(*add, "--price", "300.50", "--by-card")
    reference = site.exported()[0]["reference"]
    token = site.run("bookings", "link", reference).stdout.strip().rsplit("/", 1)[1]
    stripe.pay(site.checkout({"token": token}))
    assert stripe.books(reference) == (30_050, 0)
