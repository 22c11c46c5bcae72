"""Runs operators' commands against a live server, and plays the other booking site."""

import time
from datetime import date, timedelta

from harness import cli
from harness.loopback import Handler, LoopbackServer


class Operator:
    """operator(*arguments, status=0) runs a command on the server's database."""

    def __init__(self, server):
        self.server = server

    def __call__(self, *arguments, status=0):
        server = self.server
        return cli.run(
            *arguments, "--db", server.db, cwd=server.folder, status=status, env=server.env
        )

    def taken(self, stay):
        """The runs that the server will not sell, as pairs of ISO dates."""
        runs = self.server.json(f"/api/v1/listings/{stay['id']}/availability")["taken"]
        return [(run["checkIn"], run["checkOut"]) for run in runs]

    def found(self, night):
        """How many stays a search for one night finds."""
        morning = date.fromisoformat(night) + timedelta(1)
        return self.server.json("/api/v1/listings", checkIn=night, checkOut=morning)["total"]


def eventually(condition):
    deadline = time.monotonic() + cli.PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the server did not take up the change"
        time.sleep(0.05)


def calendar(*runs):
    """An iCalendar file with an all-day event for each pair of ISO dates."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for run in runs:
        start, end = (day.replace("-", "") for day in run)
        lines += ["BEGIN:VEVENT", f"DTSTART;VALUE=DATE:{start}", f"DTEND;VALUE=DATE:{end}"]
        lines += ["END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


class OtherSite(LoopbackServer):
    """Serves feeds on loopback. An answer is a body, or a function of the request's handler."""

    SECRET = "s3cr3t"

    def __init__(self):
        super().__init__(_Handler)
        self.answers = {}

    def publish(self, name, answer):
        """Returns the feed's address."""
        path = f"/{name}.ics?s={self.SECRET}"
        self.answers[path] = answer
        return self.url + path


class _Handler(Handler):
    def do_GET(self):
        answer = self.server.answers[self.path]
        answer(self) if callable(answer) else self.reply(200, answer)
