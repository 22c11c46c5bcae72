"""Runs operators' commands against a live server, and plays the other booking site."""

import threading
import time
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import cli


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


class OtherSite(ThreadingHTTPServer):
    """Serves feeds on loopback. An answer is a body, or a function of the request's handler."""

    SECRET = "s3cr3t"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, name, answer):
        """Returns the feed's address."""
        path = f"/{name}.ics?s={self.SECRET}"
        self.answers[path] = answer
        return f"http://127.0.0.1:{self.server_port}{path}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.answers[self.path]
        try:
            answer(self) if callable(answer) else self.reply(200, answer)
        except ConnectionError:
            self.close_connection = True

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Keeps requests out of the tests' output."""
