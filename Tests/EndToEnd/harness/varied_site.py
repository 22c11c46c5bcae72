"""A small site that has some of everything, for tests that send it odd requests."""

import json

from harness import pictures
from harness.bookings import book, request_for
from harness.listings import listing, write_json_lines
from harness.operator import Operator

RATES = {
    "weekendPrice": 130,
    "seasons": [
        {"name": "Summer", "from": "07-01", "until": "09-01", "price": 200, "weekendPrice": 240}
        | {"minNights": 7, "arrivalDays": ["sat"]},
        {"name": "Festival", "from": "2090-08-10", "until": "2090-08-13", "price": 300},
    ],
    "discounts": [{"minNights": 3, "percent": 10}],
    "petFee": 30,
    "maxPets": 2,
    "taxes": [
        {"name": "Tourist tax", "amount": 2, "per": "adultNight", "maxNights": 7},
        {"name": "Lodging tax", "percent": 6},
    ],
}
FULL = listing(
    2,
    pricePerNight=89.995,
    amenities=["Wifi", "Hot tub"],
    location="Alfama, Lisbon, Portugal",
    category="apartment",
    rating=4.8,
    reviewCount=3,
    reviews=[{"text": "Bright", "author": "Test Guest", "date": "2026-05-02", "rating": 5}],
    photos=["front.gif", "https://photos.example/a.jpg"],
    photoColors=["#1f6f8b"],
    description="Two rooms.\nOne view.",
    host={"name": "Test Host", "since": 2019, "isSuperhost": True},
    bedrooms=1,
    beds=2,
    bathrooms=1.5,
    cleaningFee=20,
    includedGuests=1,
    extraGuestFee=7.5,
    minNights=2,
    maxNights=30,
    license="12/AL",
    rates=RATES,
)
STAYS = [
    # The description's examples book this one.
    listing(1, amenities=["Wifi"], location="Alfama, Lisbon, Portugal", category="apartment"),
    FULL,
    listing(3, latitude=38.715, longitude=-9.13, title="東京 <b>"),
    listing(4, latitude=90, longitude=180, pricePerNight=9_999_999_999, guests=200, minNights=3650),
    listing(5, latitude=-16.5, longitude=-179.99, pricePerNight=0.0001, guests=1),
]
RING = [[-9.14, 38.705], [-9.125, 38.705], [-9.125, 38.718], [-9.14, 38.705]]
OUTLINE = {
    "type": "Feature",
    "geometry": {"type": "Polygon", "coordinates": [RING]},
    "properties": {"neighbourhood": "Alfama"},
}


def start(serve, folder, mail):
    """Returns the server, a request that it would book, and the token of another booking."""
    (folder / "front.gif").write_bytes(pictures.plain("GIF"))
    outlines = folder / "outlines.geojson"
    outlines.write_text(json.dumps({"type": "FeatureCollection", "features": [OUTLINE]}))
    stays = write_json_lines(folder / "stays.jsonl", STAYS)
    server = serve([stays, outlines], "--booking-limit", 0, env=mail.env)
    Operator(server)(
        *("settings", "--mail-from", "stays@example.com", "--cancellation", "30:100,7:50"),
        *("--payment-instructions", "Cash", "--prepay-percent", 20, "--terms", "No parties."),
    )
    guest = {"phone": "+351 21 000 0000", "message": "Hello", "staged": True}
    token = book(server, FULL, "2090-03-01", "2090-03-04", **guest).json()["token"]
    return server, request_for(server, FULL, "2090-04-01", "2090-04-04", staged=True), token
