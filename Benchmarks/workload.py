"""Seeded points, and the views and filters that every contender is asked for."""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float64]

WIDTH, HEIGHT = 1280, 800
ZOOMS = range(2, 17)
AMENITIES = 30


def _points(longitudes: Table, latitudes: Table, random: np.random.Generator) -> Table:
    """Rows of longitude, latitude, price in cents and amenity bits, each set for half of them."""
    prices = np.rint(random.lognormal(np.log(12_000), 0.6, len(latitudes)))
    amenities = random.integers(0, 1 << AMENITIES, len(latitudes))
    return np.column_stack([longitudes, latitudes, prices, amenities])


def cities(count: int) -> Table:
    """300 cities whose sizes fall as 1 / rank, in no order.

    They spread by 0.1 to 0.03 degrees, as real cities' listings do.
    """
    random = np.random.default_rng(1)
    shares = 1 / np.arange(1, 301)
    centres = random.uniform([-170, -45], [170, 60], (300, 2))
    city = random.choice(300, count, p=shares / shares.sum())
    spread = 0.1 * shares[city, None] ** 0.2
    places = centres[city] + random.normal(size=(count, 2)) * spread
    return _points(places[:, 0], places[:, 1], random)


def uniform(count: int) -> Table:
    random = np.random.default_rng(2)
    return _points(random.uniform(-180, 180, count), random.uniform(-60, 70, count), random)


def catalogue(path: Path, staybnb: str) -> Table:
    """The real coordinates of any file that `staybnb import` reads, with seeded prices."""
    with tempfile.TemporaryDirectory() as folder:
        database = ["--db", f"{folder}/bench.db"]
        subprocess.run([staybnb, "import", path, *database], check=True, stdout=subprocess.DEVNULL)
        lines = subprocess.run([staybnb, "export", *database], check=True, capture_output=True)
    stays = [json.loads(line) for line in lines.stdout.splitlines()]
    places = np.array([(stay["longitude"], stay["latitude"]) for stay in stays], dtype=float)
    return _points(places[:, 0], places[:, 1], np.random.default_rng(3))


def box(longitude: float, latitude: float, zoom: int) -> list[float]:
    """West, south, east and north of a view. It stops at longitude 180, as the peer does."""
    world = 256 * 2**zoom
    middle = np.arcsinh(np.tan(np.radians(latitude)))
    south, north = np.degrees(
        np.arctan(np.sinh(middle + np.array([-1, 1]) * np.pi * HEIGHT / world))
    )
    half = 180 * WIDTH / world
    return [max(-180, longitude - half), south, min(180, longitude + half), north]


def views(points: Table, each_zoom: int = 200) -> Table:
    """Rows of a box, its zoom, and a filter that about a quarter of the points pass, in no order.

    A view is centred on one of the points, but at zoom 2 it is the whole world.
    """
    random = np.random.default_rng(4)
    prices = np.sort(points[:, 2])
    rows = []
    for zoom in random.permutation(np.repeat(ZOOMS, each_zoom)):
        longitude, latitude = (0, 0) if zoom == 2 else points[random.integers(len(points)), :2]
        low = random.integers((len(prices) + 1) // 2)
        condition = [prices[low], prices[low + len(prices) // 2], 1 << random.integers(AMENITIES)]
        rows.append([*box(longitude, latitude, zoom), zoom, *condition])
    return np.array(rows, dtype=float)


def matching(points: Table, view: Table) -> Table:
    low, high, amenity = view[5:]
    has_amenity = points[:, 3].astype(np.int64) & int(amenity) != 0
    return points[(points[:, 2] >= low) & (points[:, 2] <= high) & has_amenity]
