"""Makes the web map's built-in base layer from Natural Earth, which is in the public domain.

Needs the Python packages shapely and pyshp. docs/base-map.md has the command and the file format.
"""

import argparse
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapefile
import shapely
from shapely.geometry.base import BaseGeometry

OUTPUT = Path(__file__).resolve().parents[1] / "Sources/StaybnbServer/Assets/basemap"
BYTE_LIMIT = 2_000_000
WORLD_SIDE = 2**19  # One unit is 76 m at the equator and one point at zoom 11.
INHABITED_WORLD = (-180, -60, 180, 85)
MOST_POINTS = 1500  # Larger areas are cut up, so that a tile draws only what is near it.

Record = dict[str, Any]
Points = list[tuple[int, int]]


@dataclass(frozen=True)
class Layer:
    """One kind of feature. Lengths are in world units."""

    name: str
    source: str
    tolerance: float
    smallest: float = 0
    keeps: Callable[[Record], bool] = lambda _: True
    only_near: "Layer | None" = None


def is_highway(road: Record) -> bool:
    return road["featurecla"] == "Road" and (
        road["type"] == "Major Highway" or road["expressway"] == 1
    )


def is_lesser_road(road: Record) -> bool:
    return road["featurecla"] == "Road" and not is_highway(road)


def is_river(river: Record) -> bool:
    return river["featurecla"] == "River" and bool(river["scalerank"] <= 7)


CITIES = Layer("urban", "cultural/ne_10m_urban_areas", 7, smallest=80)
BORDERS = "admin_0_boundary_lines_land"
FILES = {
    "world.bin": [
        Layer("land", "physical/ne_50m_land", 48),
        Layer("lakes", "physical/ne_50m_lakes", 48, smallest=400),
        Layer("borders", f"cultural/ne_50m_{BORDERS}", 64),
    ],
    "detail.bin": [
        Layer("land", "physical/ne_10m_land", 4),
        CITIES,
        Layer("lakes", "physical/ne_10m_lakes", 12, smallest=130),
        Layer("rivers", "physical/ne_10m_rivers_lake_centerlines", 22, keeps=is_river),
        Layer("roads", "cultural/ne_10m_roads", 12, keeps=is_lesser_road, only_near=CITIES),
        Layer("highways", "cultural/ne_10m_roads", 6, keeps=is_highway),
        Layer("borders", f"cultural/ne_10m_{BORDERS}", 12),
    ],
}


def project(degrees: np.ndarray) -> np.ndarray:
    """Longitudes and latitudes to Web Mercator, from the world's top left corner."""
    x = degrees[:, 0] / 360 + 0.5
    y = 0.5 - np.arcsinh(np.tan(np.radians(degrees[:, 1]))) / (2 * math.pi)
    return np.column_stack([x, y]) * WORLD_SIDE


@cache
def read(folder: Path, layer: Layer) -> list[BaseGeometry]:
    """The layer's projected polygons, or its lines joined end to end."""
    with shapefile.Reader(folder / layer.source, encodingErrors="replace") as rows:
        shapes = [
            shapely.geometry.shape(row.shape)
            for row in rows
            if row.shape.points and layer.keeps(row.record.as_dict())
        ]
    clipped = shapely.clip_by_rect(shapely.get_parts(shapes), *INHABITED_WORLD)
    parts = shapely.get_parts(shapely.transform(clipped, project))
    if layer.only_near:
        touching, _ = shapely.STRtree(read(folder, layer.only_near)).query(parts, "intersects")
        parts = parts[np.unique(touching)]
    if parts[0].geom_type == "LineString":
        return list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(parts))))
    return [part for part in parts if part.area >= layer.smallest**2]


def cut_up(area: BaseGeometry) -> Iterator[shapely.Polygon]:
    """Halves an area until its pieces are small. They overlap, so that no seam shows."""
    for piece in shapely.get_parts(shapely.get_parts(shapely.make_valid(area))):
        if piece.geom_type != "Polygon" or piece.is_empty:
            continue
        if shapely.get_num_coordinates(piece) <= MOST_POINTS:
            yield piece
            continue
        left, top, right, bottom = piece.bounds
        x, y = (left + right) / 2, (top + bottom) / 2
        if right - left > bottom - top:
            halves = [(left, top, x + 2, bottom), (x - 2, top, right, bottom)]
        else:
            halves = [(left, top, right, y + 2), (left, y - 2, right, bottom)]
        for half in halves:
            yield from cut_up(piece.intersection(shapely.box(*half)))


def outlines(geometry: BaseGeometry) -> Iterator[Points]:
    """A line, or the rings of an area, with holes wound against the rest."""
    if geometry.geom_type == "LineString":
        lines = [geometry]
    else:
        lines = shapely.get_rings(
            [shapely.geometry.polygon.orient(p) for p in cut_up(geometry)] or None
        )
    for line in lines:
        yield [(round(x), round(y)) for x, y in line.coords]


def varint(number: int) -> bytes:
    """Seven bits a byte, lowest first, with the sign folded into the lowest bit."""
    rest = 2 * number if number >= 0 else -2 * number - 1
    encoded = bytearray()
    while rest >= 128:
        encoded.append(rest & 127 | 128)
        rest >>= 7
    return bytes([*encoded, rest])


def encode(name: str, shapes: list[Points]) -> bytes:
    numbers = [len(name), *name.encode(), len(shapes)]
    last_x = last_y = 0
    for shape in shapes:
        numbers.append(len(shape))
        for x, y in shape:
            numbers += [x - last_x, y - last_y]
            last_x, last_y = x, y
    return b"".join(map(varint, numbers))


def build(folder: Path, layer: Layer) -> bytes:
    parts = read(folder, layer)
    _, top, _, bottom = shapely.bounds(parts).T
    # Mercator swells the Arctic's islands, where detail would cost much and serve few.
    is_arctic = (top < 0.22 * WORLD_SIDE) & (bottom < 0.3 * WORLD_SIDE)
    simplified = shapely.simplify(parts, np.where(is_arctic, 64, layer.tolerance))
    shapes = [points for geometry in simplified for points in outlines(geometry)]
    encoded = encode(layer.name, shapes)
    print(f"{layer.name:>9}: {len(shapes):>6,} shapes, {len(encoded):>7,} bytes")
    return encoded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds Natural Earth's physical/ and cultural/")
    folder = parser.parse_args().folder
    files = {
        name: b"".join(build(folder, layer) for layer in layers) for name, layers in FILES.items()
    }
    total = sum(map(len, files.values()))
    if total > BYTE_LIMIT:
        raise SystemExit(f"{total:,} bytes is over the limit of {BYTE_LIMIT:,}: nothing written")
    OUTPUT.mkdir(exist_ok=True)
    for name, content in files.items():
        (OUTPUT / name).write_bytes(content)
    print(f"Wrote {total:,} bytes to {OUTPUT}")


if __name__ == "__main__":
    main()
