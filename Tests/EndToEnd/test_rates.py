"""A host sets rates from the command line, and guests pay them."""

import csv
import io
from datetime import date, timedelta

from harness.bookings import book, confirm
from harness.cli import CHECKOUT
from harness.listings import listing
from harness.operator import Operator, eventually

LOFT = listing(1, title="River loft", pricePerNight=100, guests=4)
CABIN = listing(2, title="Pine cabin", pricePerNight=80)


def test_rates_reach_the_quote_and_the_books(serve):
    operator = Operator(server := serve([LOFT, CABIN]))
    operator("rates", "weekend", "--all", "--price", "+30%")
    operator("rates", "discount", "--all", "--min-nights", 7, "--percent", "10%")
    operator("rates", "pets", "loft", "--fee", 30, "--max-pets", 2)
    operator("rates", "tax", "loft", "--name", "Tourist tax", "--amount=2", "--per=adult-night")
    operator("rates", "tax", "loft", "--name", "=Lodging, tax", "--percent", 6)
    trip = {"checkIn": "2090-03-01", "checkOut": "2090-03-08", "guests": 3}
    trip |= {"children": 1, "pets": 1}
    quote = f"/api/v1/listings/{LOFT['id']}/quote"
    eventually(lambda: server.json(quote, **trip)["total"] == 963.04)
    guest = {"name": "Test Guest", "email": "guest@example.com", "expectedTotal": 963.04}
    made = confirm(server, {"listing": LOFT["id"], **trip, **guest}).json()
    book(server, CABIN, "2090-04-03", "2090-04-04")

    shown = operator("bookings", "show", made["reference"]).stdout
    for words in ["2 adults, 1 child and 1 pet", "\u2212$76", "Tourist tax", "$41.04", "$963.04"]:
        assert words in shown
    assert "$69.04" in operator("bookings", "list").stdout
    exported = operator("bookings", "export").stdout.removeprefix("\ufeff")
    taxed, plain = (list(row.items()) for row in csv.DictReader(io.StringIO(exported)))
    assert [value for _, value in taxed[11:16]] == ["684", "30", "85", "164.04", "963.04"]
    assert taxed[17:] == [
        ("children", "1"),
        ("pets", "1"),
        ("discount", "76"),
        ("petFee", "30"),
        ("taxes", "69.04"),
        ("stage", "confirmed"),
        ("phone", ""),
        ("paid", "0"),
        ("refunded", "0"),
        ("tax: =Lodging, tax", "41.04"),
        ("tax: Tourist tax", "28"),
    ]
    assert {value for _, value in plain[17:22] + plain[26:]} == {"0"}


def test_seasons_are_imported_set_shown_and_removed(staybnb):
    staybnb("import", CHECKOUT / "Examples/seasons.csv", CHECKOUT / "Examples/cottages.csv")
    before = staybnb("rates", "teapot").stdout
    assert ["07-01", "09-01", "£170", "£170", "7", "sat", "Summer"] in map(
        str.split, before.splitlines()
    )
    season = ["rates", "season", "--all", "--name", "May", "--from", "05-01", "--until", "1 Jun"]
    said = staybnb(*season, "--price", "150%").stdout
    assert "12 stays" in said and "1 May to 31 May" in said and "£102 to £1,875" in said
    assert "Nothing changed" in staybnb(*season, "--price", "150%").stdout
    assert "£180" in staybnb("rates", "show", "teapot").stdout
    assert "12 stays" in staybnb("rates", "season", "--all", "--name", "may", "--remove").stdout

    assert "--price must be" in staybnb(*season, "--price", 0, status=2).stderr
    assert "--min-nights must be" in staybnb(*season, "--min-nights", 0, status=2).stderr
    assert "--price does not go" in staybnb(*season, "--price", 9, "--remove", status=2).stderr
    assert "STAY or --all" in staybnb(*season, "teapot", "--price", 9, status=2).stderr
    assert staybnb("rates", "teapot").stdout == before


def test_the_window_the_notice_and_the_gap_close_nights(serve):
    operator = Operator(server := serve([LOFT]))
    today = date.fromisoformat(server.json(f"/api/v1/listings/{LOFT['id']}/availability")["today"])

    def day(number):
        return str(today + timedelta(number))

    operator("calendar", "block", "loft", day(10))
    rules = ["--booking-window", 30, "--notice-days", 2, "--gap-nights", 1]
    assert day(30) in operator("settings", *rules).stdout
    closed = [(day(0), day(2)), (day(9), day(12))]
    eventually(lambda: operator.taken(LOFT) == [*closed, (day(31), "9999-12-31")])
    assert "--gap-nights must" in operator("settings", "--gap-nights", 15, status=2).stderr
    operator("settings", "--booking-window", "none")
    eventually(lambda: operator.taken(LOFT) == closed)
