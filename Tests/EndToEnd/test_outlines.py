"""Neighbourhood outlines: imported, served and drawn."""

import json

import pytest
from playwright.sync_api import expect

from harness.map_stays import STAYS, STREETS
from harness.stays_map import StaysMap

WORLD = "-180,-90,180,90"


def square(x, y, half=0.003):
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
    return [[round(x + half * i, 6), round(y + half * j, 6)] for i, j in corners]


def feature(name, *rings, kind="Polygon"):
    geometry = {"type": kind, "coordinates": rings}
    return {"type": "Feature", "geometry": geometry, "properties": {"neighbourhood": name}}


ALFAMA = feature("Alfama", square(-9.130, 38.711), square(-9.128, 38.713, 0.0005))
ISLES = feature("<b>Isles", [square(-9.137, 38.706)], [square(-9.2, 38.6)], kind="MultiPolygon")


@pytest.fixture
def collection(tmp_path):
    def write(*features):
        path = tmp_path / "shapes.txt"
        content = {"type": "FeatureCollection", "features": features}
        path.write_text(json.dumps(content, indent=1, sort_keys=True))
        return path

    return write


def shapes(server, bbox=WORLD, zoom=16):
    found = server.json("/api/v1/neighbourhoods", bbox=bbox, zoom=zoom)["features"]
    return sorted((f["properties"]["name"], f["geometry"]["coordinates"]) for f in found)


def test_outlines_are_served_for_a_box(collection, serve):
    server = serve([*STAYS, collection(ALFAMA, ISLES, feature("Far", square(-179.9, -16)))])
    # The file has both rings counterclockwise, and GeoJSON asks for a hole to run the other way.
    outer, hole = ALFAMA["geometry"]["coordinates"]
    assert shapes(server, "-10,38,-9,39") == [
        ("<b>Isles", list(ISLES["geometry"]["coordinates"])),
        ("Alfama", [[outer, hole[::-1]]]),
    ]
    assert [name for name, _ in shapes(server, "179,-17,-179,-15")] == ["Far"]
    assert shapes(server, zoom=2) == []
    assert server.get("/api/v1/neighbourhoods", zoom=12).status == 400


def test_faulty_features_are_counted_apart_from_listings(collection, staybnb):
    faulty = feature(None, square(0, 0)), feature("Metres", square(5e5, 4e6)), feature("Empty")
    report = json.loads(staybnb("import", collection(ALFAMA, *faulty), "--json").stdout)
    tally = report["neighbourhoods"]
    assert (report["read"], tally["imported"], len(tally["reasons"])) == (0, 1, 3)


def test_an_outline_replaces_its_namesake_in_the_same_town(collection, staybnb, serve, tmp_path):
    parts = square(-9.131, 38.712), square(-9.15, 38.72)
    staybnb("import", collection(ALFAMA))
    staybnb("import", collection(feature("Alfama", square(2, 48))))
    staybnb("import", collection(*(feature("Alfama", part) for part in parts)))
    assert shapes(serve(db=tmp_path / "staybnb.db")) == [
        ("Alfama", [[part] for part in parts]),
        ("Alfama", [[square(2, 48)]]),
    ]


def test_outlines_stand_in_for_tints(collection, serve, page):
    view = StaysMap(page, serve([*STAYS, collection(ALFAMA, ISLES)]), (*STREETS[:2], 15))
    outlines = view.element.locator(".basemap-outline")
    expect(outlines).to_have_count(2)
    expect(view.element.locator(".basemap-wash")).to_have_count(2)
    names = sorted(view.names.all_text_contents())
    assert names == ["<b>Isles", "Alfama", "Baixa", "Chiado", "Lisbon"]

    name = view.names.filter(has_text="Alfama").bounding_box()
    pin = view.pin(STAYS[0]).locator(".map-pin-face").bounding_box()
    assert name["y"] >= pin["y"] + pin["height"] or name["y"] + name["height"] <= pin["y"]

    fill = "(shape) => getComputedStyle(shape).fill"
    light = outlines.first.evaluate(fill)
    page.emulate_media(color_scheme="dark")
    assert outlines.first.evaluate(fill) != light


def test_singapore(shared_data, staybnb):
    output = staybnb("import", shared_data / "singapore-2023-neighbourhoods.geojson").stdout
    assert "Read 55 neighbourhoods: 55 imported, 0 skipped." in output
