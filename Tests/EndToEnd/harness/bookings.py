"""Books through the API, as a program would."""

from uuid import uuid4


def request_for(server, stay, check_in, check_out, **changes):
    """The body of a booking for one guest at the total that the server quotes."""
    trip = {"checkIn": str(check_in), "checkOut": str(check_out), "guests": 1}
    total = server.json(f"/api/v1/listings/{stay['id']}/quote", **trip)["total"]
    guest = {"name": "Test Guest", "email": "guest@example.com"}
    return {"listing": stay["id"], **trip, **guest, "expectedTotal": total, **changes}


def confirm(server, body, key=None, headers=None):
    headers = {"Idempotency-Key": key or str(uuid4()), **(headers or {})}
    return server.request("POST", "/api/v1/bookings", json_body=body, headers=headers)


def book(server, stay, check_in, check_out, **changes):
    """Returns the reply, whatever its status."""
    return confirm(server, request_for(server, stay, check_in, check_out, **changes))
