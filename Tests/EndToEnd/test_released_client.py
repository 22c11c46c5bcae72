"""The last release's StaybnbClient, built from git history, against today's server."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.cli import CHECKOUT, PATIENCE_SECONDS, QUICK_BUILD
from harness.listings import listing
from harness.live_site import STAY
from harness.varied_site import RATES

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Guest", platforms: [.macOS(.v14)],
  dependencies: [.package(name: "Staybnb", path: "..")],
  targets: [
    .executableTarget(
      name: "Guest", dependencies: [.product(name: "StaybnbClient", package: "Staybnb")])
  ]
)
"""


@pytest.fixture(scope="module")
def journey():
    """journey(server, check_in, check_out) is what released_guest/main.swift saw there."""
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this copy of the sources is not a git checkout")
    release = subprocess.check_output([CHECKOUT / "scripts/released-sources.sh"], text=True)
    package = Path(release.strip(), "Guest")
    sources = Path(__file__).parent / "released_guest"
    shutil.copytree(sources, package / "Sources/Guest", dirs_exist_ok=True)
    (package / "Package.swift").write_text(MANIFEST)
    build = ["swift", "build", "--product", "Guest", *QUICK_BUILD]
    subprocess.run(build, cwd=package, check=True, timeout=900)

    def run(server, *dates):
        command = [package / ".build/debug/Guest", server.url, *dates]
        return json.loads(subprocess.check_output(command, timeout=PATIENCE_SECONDS))

    return run


# From a Saturday: 130 + 100 + 100, less 33, with fees of 85 and 41 and taxes of 12 and 17.82.
@pytest.mark.parametrize(("rates", "total"), [({}, "427"), ({"rates": RATES}, "452.82")])
def test_the_released_client_searches_books_and_cancels(journey, serve, rates, total):
    loft = listing(
        1, title="Loft", pricePerNight=100, location="Lisbon", reviews=[{"text": "Calm"}], **rates
    )
    villa = listing(2, title="Villa", pricePerNight=300, location="Lisbon", latitude=38.8)
    assert journey(serve([loft, villa]), "2090-06-10", "2090-06-13") == {
        "stays": 2,
        "found": ["Loft", "Villa"],
        "reviews": ["Calm"],
        "places": ["Lisbon"],
        "priced": 2,
        "markers": [2],
        "pin": "100",
        "stale": ["priceChanged", total],
        "booked": ["confirmed", total],
        "again": "datesTaken",
        "kept": True,
        "freeWhileBooked": False,
        "cancelled": "cancelled",
        "freeAfterwards": True,
    }


@pytest.mark.parametrize(
    ("settings", "cards"),
    [(["--booking-mode", "request"], False), (["--confirm-email", "on"], False), ([], True)],
)
def test_it_is_sent_to_the_site_where_a_stage_is_needed(journey, live_site, settings, cards):
    site = live_site(*settings, cards=cards)
    kind, message = journey(site.server, "2090-06-10", "2090-06-13", "--refused")
    assert kind == "againstRules" and message.startswith("Nothing was booked.")
    assert message.endswith(f"on the Casa Azul site: {site.server.url}/stays/{STAY['id']}")
    assert site.run.taken(STAY) == []
