"""What the booking routes take, refuse and keep secret."""

import pytest

from harness.bookings import book, confirm, request_for
from harness.listings import listing

STAY = listing(1, pricePerNight=185, guests=4)
JUNE = ("2090-06-13", "2090-06-18")


def nights(count):
    return [(f"2090-07-{day:02}", f"2090-07-{day + 1:02}") for day in range(1, count + 1)]


def test_a_booking_is_made_read_and_cancelled_by_its_token_alone(serve):
    server = serve([STAY])
    reply = book(server, STAY, *JUNE)
    booking, address = reply.json(), reply.headers["Location"]
    assert (reply.status, booking["status"], booking["total"]) == (201, "confirmed", 1139)
    assert [line["amount"] for line in booking["lines"]] == [925, 85, 129]
    assert address == f"/api/v1/bookings/{booking['token']}"
    assert server.json(address) == booking
    assert server.get(address).headers["Cache-Control"] == "no-store"
    for guess in booking["reference"], "1", "0" * 32:
        assert server.request("DELETE", f"/api/v1/bookings/{guess}").status == 404
    assert server.get("/api/v1/bookings").status == 405

    for _ in range(2):
        cancelled = server.request("DELETE", address).json()
        assert cancelled == {**booking, "status": "cancelled", "stage": "cancelled"}
    assert book(server, STAY, *JUNE).status == 201
    server.stop()
    for secret in booking["token"], booking["email"]:
        assert secret not in server.log + server.output


@pytest.mark.parametrize(
    ("changes", "status", "field"),
    [
        ({"checkIn": "2020-06-13", "checkOut": "2020-06-18"}, 422, "checkIn"),
        ({"checkIn": "2090-02-30"}, 400, "checkIn"),
        ({"checkOut": "2090-06-13"}, 422, "checkOut"),
        ({"checkOut": "9999-12-31"}, 422, "checkOut"),
        ({"guests": 5}, 422, "guests"),
        ({"guests": 1.5}, 400, "guests"),
        ({"guests": 10**30}, 400, "guests"),
        ({"email": "guest.example.com"}, 422, "email"),
        ({"email": None}, 400, "email"),
        ({"name": " "}, 422, "name"),
        ({"listing": "1"}, 400, "listing"),
        ({"expectedTotal": "cheap"}, 400, "expectedTotal"),
        ({"expectedTotal": 1138.99}, 409, "expectedTotal"),
    ],
)
def test_a_refusal_names_its_field(serve, changes, status, field):
    server = serve([STAY])
    reply = confirm(server, request_for(server, STAY, *JUNE) | changes)
    assert (reply.status, reply.json()["field"]) == (status, field)
    assert server.json(f"/api/v1/listings/{STAY['id']}/availability")["taken"] == []


def test_a_request_of_the_wrong_shape_is_told_what_it_lacks(serve):
    server = serve([STAY])
    body = request_for(server, STAY, *JUNE)
    replies = [
        server.request("POST", "/api/v1/bookings", json_body=body),
        confirm(server, body, headers={"Content-Type": "text/plain"}),
        confirm(server, [body]),
        confirm(server, body | {"name": "x" * 100_000}),
    ]
    assert [reply.status for reply in replies] == [400, 415, 400, 413]
    causes = ["Idempotency-Key", "Content-Type", "body", "body"]
    for reply, cause in zip(replies, causes, strict=True):
        assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_sites_page_can_neither_book_nor_cancel(serve, headers):
    server = serve([STAY])
    body = request_for(server, STAY, *JUNE)
    assert confirm(server, body, headers=headers).status == 403
    address = confirm(server, body, headers={"Origin": server.url}).headers["Location"]
    assert server.request("DELETE", address, headers=headers).status == 403
    preflight = server.request("OPTIONS", address, headers=headers)
    assert "Access-Control-Allow-Origin" not in preflight.headers
    assert server.json(address)["status"] == "confirmed"


def test_the_21st_booking_in_an_hour_waits_but_a_repeat_does_not(serve):
    server = serve([STAY])
    bodies = [request_for(server, STAY, *night) for night in nights(21)]
    assert confirm(server, bodies[0] | {"expectedTotal": 1}).status == 409
    replies = [confirm(server, body, body["checkIn"]) for body in bodies]
    assert [reply.status for reply in replies] == [201] * 20 + [429]
    assert 3000 < int(replies[-1].headers["Retry-After"]) <= 3600
    assert confirm(server, bodies[0], bodies[0]["checkIn"]).json() == replies[0].json()


@pytest.mark.parametrize(
    ("flags", "statuses"),
    [((), [201, 429, 429]), (("--trust-proxy", "127.0.0.1"), [201, 201, 429])],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(serve, flags, statuses):
    server = serve([STAY], "--booking-limit", "1", *flags)
    senders = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]
    replies = [
        confirm(server, request_for(server, STAY, *night), headers={"X-Forwarded-For": sender})
        for night, sender in zip(nights(3), senders, strict=True)
    ]
    assert [reply.status for reply in replies] == statuses


@pytest.mark.parametrize("zone", ["America/Bogota", "Pacific/Kiritimati"])
def test_a_day_is_the_same_wherever_the_server_is(serve, monkeypatch, zone):
    monkeypatch.setenv("TZ", zone)
    booking = book(serve([STAY]), STAY, *JUNE).json()
    assert (booking["checkIn"], booking["checkOut"], booking["nights"]) == (*JUNE, 5)
