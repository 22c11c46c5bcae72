"""Times each page of the host's console on a large site. See `make bench-console`."""

import argparse
import re
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from datetime import date
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

import seasons
from server import Server

EMAIL, PASSWORD = "host@example.com", "benchmark password"


class Browser:
    """Keeps the console's cookies."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}

    def ask(self, path: str, body: bytes | None = None, kind: str = "") -> tuple[str, str]:
        """The reply's text, and where it leads."""
        headers = {"Cookie": "; ".join(self.cookies.values()), "Content-Type": kind}
        with closing(HTTPConnection("127.0.0.1", self.port)) as link:
            link.request("GET" if body is None else "POST", path, body, headers)
            reply = link.getresponse()
            text = reply.read().decode()
        assert reply.status == (200 if body is None else 303), f"{path}: {reply.status}"
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies[line.split("=")[0]] = line.split(";")[0]
        return text, reply.headers.get("Location", "")

    def find(self, pattern: str, path: str) -> str:
        found = re.search(pattern, self.ask(path)[0])
        assert found, f"{path} lacks {pattern}"
        return found[1]

    def token(self, path: str) -> str:
        return self.find(r'name="token" value="(\w+)"', path)

    def log_in(self) -> None:
        form = {"token": self.token("/host/login"), "email": EMAIL, "password": PASSWORD}
        self.ask("/host/login", urlencode(form).encode(), "application/x-www-form-urlencoded")

    def upload(self, sheet: str) -> str:
        """The address of the sheet's preview."""
        parts = [('"token"', self.token("/host/import")), ('"file"; filename="homes.csv"', sheet)]
        head = "--EDGE\r\nContent-Disposition: form-data; name="
        body = "".join(f"{head}{name}\r\n\r\n{text}\r\n" for name, text in parts) + "--EDGE--\r\n"
        return self.ask("/host/import", body.encode(), "multipart/form-data; boundary=EDGE")[1]


def pages(browser: Browser, sheet: list[str]) -> dict[str, str]:
    stay = browser.find(r'"(/host/stays/[0-9a-f-]{36})"', "/host/stays")
    views = ["upcoming", "requests", "due", "refunds", "past", "ended", "all"]
    tabs = ["", "/bookings", "/payments", "/terms", "/email", "/accounts", "/backup"]
    return {
        "Today": "/host",
        "Calendar": "/host/calendar",
        **{f"Bookings, {view}": f"/host/bookings?view={view}" for view in views},
        "Bookings, page 1,000": "/host/bookings?view=all&page=1000",
        "Bookings, a search that finds none": "/host/bookings?q=nobody",
        "Bookings, a search for one guest": "/host/bookings?q=guest777%40",
        "One booking": browser.find(r'"(/host/bookings/[A-Z0-9]{8})"', "/host/bookings"),
        "Add a booking": "/host/bookings/new",
        "Stays": "/host/stays",
        "Stays, a search": "/host/stays?q=lisbon",
        "Add a stay": "/host/stays/new",
        **{f"Stay{tab}": stay + tab for tab in ["", "/photos", "/rates", "/calendars"]},
        "Import": "/host/import",
        "Import, preview of 20 rows": browser.upload("\n".join(sheet[:21])),
        "Import, preview of every home": browser.upload("\n".join(sheet)),
        "Reports": "/host/reports",
        "Reports, last year": f"/host/reports?year={date.today().year - 1}",
        "Set-up": "/host/setup",
        **{f"Settings{tab}": f"/host/settings{tab}" for tab in tabs},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homes", type=int, default=1000)
    parser.add_argument("--bookings", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--db", type=Path, help="kept for the next run; made where it is missing")
    parser.add_argument("--staybnb", default=".build/release/staybnb")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = options.db or Path(folder, "bench.db")

        def run(*command: str, text: str = "") -> str:
            return subprocess.check_output([options.staybnb, *command], input=text, text=True)

        if not database.exists():
            homes = run("sample", "--count", str(options.homes))
            run("import", "/dev/stdin", "--db", str(database), text=homes)
            run("hosts", "add", EMAIL, "--password-stdin", "--db", str(database), text=PASSWORD)
            seasons.add_bookings(database, options.bookings)
        with closing(Server(options.staybnb, database)) as server:
            browser = Browser(server.port)
            browser.log_in()
            print(f"{'Page':36} {'median':>8} {'slowest':>8} (ms, of {options.rounds})")
            for name, path in pages(browser, seasons.price_list(database)).items():
                times = []
                for _ in range(options.rounds):
                    start = time.perf_counter()
                    browser.ask(path)
                    times.append((time.perf_counter() - start) * 1000)
                print(f"{name:36} {statistics.median(times):8.1f} {max(times):8.1f}")


if __name__ == "__main__":
    main()
