"""Makes small catalogues."""

import json
import uuid


def listing(number=1, **fields):
    """A valid listing whose id and title follow from `number`. `fields` add or replace."""
    return {
        "id": str(uuid.UUID(int=number, version=4)),
        "title": f"Stay {number}",
        "pricePerNight": 120,
        "guests": 4,
        "amenities": [],
        "latitude": 38.711,
        "longitude": -9.139,
        **fields,
    }


def write_json_lines(path, listings):
    path.write_text("".join(json.dumps(item) + "\n" for item in listings), encoding="utf-8")
    return path
