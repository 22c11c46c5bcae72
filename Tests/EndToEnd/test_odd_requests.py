"""Pages, fragments, scenes and photos answer odd values without a fault."""

import os
import random
from urllib.parse import quote

from harness import varied_site

NUMBERS = ["0", "1", "2", "-1", "365", "3650", "2147483647", "9223372036854775807", "1e308", "nan"]
DAYS = ["0001-01-01", "1969-12-31", "2090-03-02", "2090-06-13", "9999-12-30", "9999-12-31"]
TEXTS = ["", " ", "\0", "%", "<b>'\"", "\r\n", "\u0301", "\u202e東京🏠", "..", "a" * 2000, "lisbon"]
ID = varied_site.FULL["id"]
VALUES = {
    "guests nights reviews length limit minPrice maxPrice zoom size": NUMBERS,
    "checkIn checkOut pick month show": DAYS,
    "q category choosing clear": TEXTS,
    "amenity": ["wifi", "Hot tub"],
    "sort view": ["price-desc", "rating", "map"],
    "bbox": ["-180,-90,180,90", "180,90,-180,90", "0,0,0,0", "179,-17,-179,-16", "inf,0,1,1"],
    "id marker": [ID, "z0-0-0", "z19-4294967295-4294967295"],
    "cursor": [f"-9223372036854775808_{ID}", f"9223372036854775807_{ID}"],
}


def odd_query(chance, values):
    """Mostly values of the right form, so that a request gets past the first check."""
    pairs = []
    if chance.random() < 0.4:
        pairs += zip(("checkIn", "checkOut"), sorted(chance.sample(DAYS, 2)), strict=True)
    for name in chance.choices(list(values), k=chance.randint(0, 4)):
        choices = values[name] if chance.random() < 0.85 else NUMBERS + DAYS + TEXTS
        pairs.append((name, chance.choice(choices)))
    return "&".join(f"{name}={quote(value)}" for name, value in pairs)


def test_no_odd_value_is_a_fault(serve, tmp_path, mail):
    server, _, token = varied_site.start(serve, tmp_path, mail)
    values = {name: VALUES[names] for names in VALUES for name in names.split()}
    values["token"] = [token, "0" * 32]
    paths = [
        *("/", "/wishlist", "/trips", f"/trips/{token}", f"/trips/{token}/calendar.ics"),
        *("/robots.txt", "/sitemap.xml"),
        *("/fragments/cards", "/fragments/dates", "/fragments/trips", "/assets/logo.svg"),
        server.json(f"/api/v1/listings/{ID}")["photos"][0],
    ]
    for stay in (stay["id"] for stay in varied_site.STAYS):
        paths += [f"/stays/{stay}", f"/stays/{stay}/scenes/4.svg"]
        paths += [f"/fragments/{stay}/quote", f"/fragments/{stay}/reviews"]
    assert [path for path in paths if server.get(path).status != 200] == []

    chance = random.Random(os.environ.get("FUZZ_SEED", "1"))
    for _ in range(60 * int(os.environ.get("FUZZ_EXAMPLES", "15"))):
        parts = chance.choice([*paths, f"/calendars/{token}/other.ics"]).split("/")
        if chance.random() < 0.15:
            parts[chance.randrange(1, len(parts))] = quote(chance.choice(NUMBERS + TEXTS))
        address = "/".join(parts) + "?" + odd_query(chance, values)
        assert server.get(address).status in (200, 400, 404, 422), address
