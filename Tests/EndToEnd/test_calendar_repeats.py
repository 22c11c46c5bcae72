"""Seeded repeating events block the nights that the recurring-ical-events package finds."""

import random
import re
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import recurring_ical_events
from dateutil.rrule import rrulestr
from icalendar import Calendar

from harness.listings import listing, write_json_lines

# Each series has years of its own, so that none can hide a night that another lacks.
SLOTS = range(2040, 2196, 12)
FEEDS = 20
HORIZON_YEARS = 10
WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
# Each TZID, and the zone that keeps the same time.
ZONES = {
    "Europe/Lisbon": "Europe/Lisbon",
    "America/New_York": "America/New_York",
    "Australia/Sydney": "Australia/Sydney",
    "Pacific Standard Time": "America/Los_Angeles",
    "Our own": "Europe/Berlin",
}
OUR_OWN_ZONE = """BEGIN:VTIMEZONE TZID:Our_own
    BEGIN:STANDARD DTSTART:19961027T030000 TZOFFSETFROM:+0200 TZOFFSETTO:+0100
    RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10 END:STANDARD
    BEGIN:DAYLIGHT DTSTART:19960331T020000 TZOFFSETFROM:+0100 TZOFFSETTO:+0200
    RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3 END:DAYLIGHT END:VTIMEZONE"""


class Series:
    """A random repeating event that starts in `year`, with exceptions and overrides."""

    def __init__(self, rng, year):
        self.rng, self.year = rng, year
        self.kind = rng.choice(["date", "date", "floating", "utc", *ZONES])
        rule, self.starts = self.rule_with_starts()
        self.start = self.starts[0]
        self.length = self.some_length()
        self.is_endless = "DAILY" not in rule and rng.random() < 0.1
        if not self.is_endless:
            self.starts = self.starts[: rng.randint(3, 25)]
            until = self.text(self.starts[-1], in_utc=True)
            rule += rng.choice([f";COUNT={len(self.starts)}", f";UNTIL={until}"])
        changed = rng.sample(self.starts[:25], 3)
        lines = [f"RRULE:{rule}"]
        if rng.random() < 0.5:
            lines.append(self.line("EXDATE", changed[0], in_utc=rng.random() < 0.5))
        if rng.random() < 0.3:
            lines.append(self.added_date())
        self.lines = self.event(self.start, self.length, *lines)
        for replaced in changed[1 : rng.randint(1, 3)]:
            self.lines += self.override(replaced, is_range=replaced == changed[1])

    def rule_with_starts(self):
        """A rule, and at least three of its starts. The first is the event's own."""
        rng = self.rng
        while True:
            rule = self.some_rule()
            # Whole hours, but none at which clocks change.
            hour = 0 if self.kind == "date" else rng.choice([5, 15, 16, 19, 22])
            first = datetime(self.year, 1, 1, hour) + timedelta(rng.randrange(300))
            starts = []
            for start in rrulestr(f"{rule};UNTIL={self.year + 8}0101", dtstart=first):
                starts.append(start)
                if len(starts) == 25:
                    break
            if len(starts) >= 3 and starts[0].year == self.year:
                return rule, starts

    def some_rule(self):
        rng = self.rng

        def some(choices, most=3):
            return ",".join(map(str, rng.sample(list(choices), rng.randint(1, most))))

        days = f"BYDAY={some(WEEKDAYS)}"
        nth_days = "BYDAY=" + some(f"{n}{day}" for n in [1, 2, 4, -1, -2] for day in WEEKDAYS)
        month_days = f"BYMONTHDAY={some([*range(1, 29), -1, -2, -10])}"
        months = f"BYMONTH={some(range(1, 13))}"
        positions = f"BYSETPOS={some([1, 2, -1, -2], 2)}"
        choices = {
            "DAILY": ["", days, months, month_days],
            # dateutil counts a positive BYSETPOS from DTSTART in the first week, not from WKST.
            "WEEKLY": ["", days, days, f"{days};{months}", f"{days};BYSETPOS=-1"],
            "MONTHLY": ["", days, nth_days, month_days, "BYMONTHDAY=31", f"{days};{positions}"]
            + [f"{days};{month_days}", f"{month_days};{months}"],
            "YEARLY": ["", months, month_days, f"{months};{month_days}", f"{months};{nth_days}"]
            + [f"{months};{days};{positions}", f"BYYEARDAY={some([1, 60, 200, -1, -100])}"]
            + [f"BYWEEKNO={some(range(2, 52))};{days}", nth_days],
        }
        frequency = rng.choice(list(choices))
        parts = [f"FREQ={frequency}", rng.choice(choices[frequency])]
        parts += [rng.choice(["", "", "INTERVAL=2", "INTERVAL=3"]), rng.choice(["", "WKST=SU"])]
        return ";".join(filter(None, parts))

    def some_length(self):
        if self.kind == "date":
            return timedelta(self.rng.randint(1, 3))
        return timedelta(hours=self.rng.choice([12, 20, 44, 68]))

    def text(self, moment, in_utc=False):
        if self.kind == "date":
            return f"{moment:%Y%m%d}"
        if self.kind in ZONES and in_utc:
            moment = moment.replace(tzinfo=ZoneInfo(ZONES[self.kind])).astimezone(UTC)
        is_utc = self.kind == "utc" or moment.tzinfo
        return f"{moment:%Y%m%dT%H%M%S}" + ("Z" if is_utc else "")

    def line(self, name, moment, in_utc=False):
        if self.kind == "date":
            name += ";VALUE=DATE"
        elif self.kind in ZONES and not in_utc:
            name += f";TZID={self.kind}"
        return f"{name}:{self.text(moment, in_utc)}"

    def added_date(self):
        start = self.start + timedelta(self.rng.randint(1, 300))
        if self.kind in ["date", "floating"] or start in self.starts or self.is_endless:
            return self.line("RDATE", start)
        return self.line("RDATE;VALUE=PERIOD", start) + f"/{self.text(start + timedelta(5))}"

    def event(self, start, length, *lines):
        hours = length // timedelta(hours=1)
        duration = f"P{length.days}D" if self.kind == "date" else f"PT{hours}H"
        end = self.rng.choice([self.line("DTEND", start + length), f"DURATION:{duration}"])
        head = ["BEGIN:VEVENT", f"UID:{self.year}", self.line("DTSTART", start), end]
        return [*head, *lines, "END:VEVENT"]

    def override(self, replaced, is_range):
        """One date is moved or cancelled, sometimes twice, or with all that follow it."""
        rng = self.rng
        is_range = is_range and not self.is_endless and rng.random() < 0.3
        name = "RECURRENCE-ID;RANGE=THISANDFUTURE" if is_range else "RECURRENCE-ID"
        target = self.line(name, replaced, in_utc=not is_range and rng.random() < 0.3)
        lines = []
        for sequence in rng.choice([[1], [1, 2], [2, 1]]):
            status = rng.choice(["CONFIRMED", "CONFIRMED", "CANCELLED"])
            moved = replaced + timedelta(rng.randint(-5, 5))
            details = [target, f"SEQUENCE:{sequence}", f"STATUS:{status}"]
            lines += self.event(moved, self.some_length(), *details)
        return lines

    def expected_nights(self):
        end = self.start.date() + timedelta(round(HORIZON_YEARS * 365.25) + 3)
        query = recurring_ical_events.of(Calendar.from_ical(calendar([self])))
        nights = set()
        for event in query.between(self.first_day, end):
            if event.get("STATUS") != "CANCELLED":
                first, last = (day_of(event[name].dt) for name in ["DTSTART", "DTEND"])
                nights |= nights_of(first, max(last, first + timedelta(1)))
        return self.own(nights)

    @property
    def first_day(self):
        return date(self.year - 1, 12, 1)

    def own(self, nights):
        """Those in the series' years, and well inside the horizon of a rule with no end."""
        last = date(self.year + HORIZON_YEARS - 1, 12, 31)
        return {night for night in nights if self.first_day <= night <= last}


def day_of(moment):
    return moment.date() if isinstance(moment, datetime) else moment


def nights_of(first, last):
    return {first + timedelta(number) for number in range((last - first).days)}


def calendar(all_series):
    lines = ["BEGIN:VCALENDAR", *(line.replace("_", " ") for line in OUR_OWN_ZONE.split())]
    lines += [line for series in all_series for line in series.lines]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


def blocked_nights(staybnb, folder, all_series):
    (folder / "feed.ics").write_text(calendar(all_series))
    staybnb("feeds", "import", "loft", "other", "feed.ics")
    runs = re.findall(
        r"(\d{4}-\d\d-\d\d) +(\d{4}-\d\d-\d\d)", staybnb("calendar", "show", "loft").stdout
    )
    return {night for run in runs for night in nights_of(*map(date.fromisoformat, run))}


def test_repeats_block_the_nights_that_another_reader_finds(staybnb, tmp_path, monkeypatch):
    # A named zone is read as written, and UTC by the site's zone, which is the machine's.
    monkeypatch.setenv("TZ", "UTC")
    staybnb("import", write_json_lines(tmp_path / "stays.jsonl", [listing(1, title="River loft")]))
    rng = random.Random(1)
    compared = 0
    for _ in range(FEEDS):
        all_series = [Series(rng, year) for year in SLOTS]
        blocked = blocked_nights(staybnb, tmp_path, all_series)
        for series in all_series:
            expected = series.expected_nights()
            assert series.own(blocked) == expected, "\n".join(series.lines)
            compared += len(expected)
    assert compared > 5000
