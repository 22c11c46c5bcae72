"""The JSON API's contract, through a real server."""

import gzip

import pytest

from harness.listings import listing

WORLD = "-180,-90,180,90"
LISBON = [
    listing(1, latitude=38.710, longitude=-9.140, pricePerNight=80),
    listing(2, latitude=38.711, longitude=-9.141, pricePerNight=150),
    listing(3, latitude=38.712, longitude=-9.139, pricePerNight=400),
]


def markers(server, **query):
    return server.json("/api/v1/markers", bbox="-10,38,-9,39", **query)["features"]


def test_a_marker_describes_only_the_stays_that_match(serve):
    server = serve(LISBON)
    [cluster] = markers(server, zoom=10, minPrice=100)
    [pin] = markers(server, zoom=10, maxPrice=100)
    members = server.json(f"/api/v1/markers/{cluster['id']}/listings", minPrice=100)

    assert cluster["bbox"] == [-9.141, 38.711, -9.139, 38.712]
    assert (cluster["properties"]["count"], cluster["properties"]["minPrice"]) == (2, 150)
    assert cluster["properties"]["listing"] is None
    assert [stay["id"] for stay in members["listings"]] == [stay["id"] for stay in LISBON[1:]]
    assert pin["id"] == pin["properties"]["listing"] == LISBON[0]["id"]
    assert pin["geometry"]["coordinates"] == [-9.14, 38.71]


def test_a_zoom_says_where_markers_come_from_and_go(serve):
    server = serve(LISBON)
    [cluster] = markers(server, zoom=10)
    view = {"bbox": "-9.15,38.70,-9.13,38.72"}
    split = server.json("/api/v1/markers", **view, zoom=18, fromZoom=10)["features"]
    merges = server.json("/api/v1/markers", **view, zoom=10, fromZoom=18)["merges"]

    place = cluster["geometry"]["coordinates"]
    assert [pin["properties"]["from"] for pin in split] == [place] * 3
    assert merges == {stay["id"]: place for stay in LISBON}


def test_a_listing_comes_back_as_it_went_in_with_its_quote(serve):
    stay = listing(pricePerNight=19.99, amenities=["Wifi"], title="<b>Été</b> \u0000")
    server = serve([stay])
    quote = server.json(f"/api/v1/listings/{stay['id']}/quote", guests=2, nights=3)
    dates = {"checkIn": "2099-03-28", "checkOut": "2099-03-31"}

    assert server.json(f"/api/v1/listings/{stay['id']}") == stay
    assert [line["amount"] for line in quote["lines"]] == [59.97, 85, 8]
    assert (quote["nights"], quote["total"], quote["currency"]) == (3, 152.97, "USD")
    dated = server.json(f"/api/v1/listings/{stay['id']}/quote", **dates)
    assert dated == {**quote, "nightPrices": [19.99] * 3}


def test_a_search_with_no_match_has_no_frame(sample_server):
    page = sample_server.json("/api/v1/listings", minPrice=200, maxPrice=100)
    assert page == {"total": 0, "frame": None, "listings": [], "next": None}


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("listings?minPrice=cheap", 400, "minPrice"),
        ("listings?maxPrice=1e999", 400, "maxPrice"),
        ("listings?guests=99999999999999999999", 400, "guests"),
        ("listings?limit=501", 400, "limit"),
        ("listings?sort=best", 400, "sort"),
        ("listings?cursor=x", 400, "cursor"),
        ("listings?amenity=moat", 400, "amenity must be one of wifi"),
        ("listings?bbox=1,2,3", 400, "bbox"),
        ("listings?bbox=0,nan,1,1", 400, "bbox"),
        ("listings?bbox=0,5,1,1", 400, "south"),
        ("listings?checkIn=2099-02-30&checkOut=2099-03-02", 400, "checkIn"),
        ("listings?checkIn=2099-03-01", 400, "checkOut"),
        ("listings?checkIn=2099-03-01&checkOut=2099-03-01", 422, "checkOut"),
        ("markers?zoom=3", 400, "bbox"),
        (f"markers?bbox={WORLD}&zoom=inf", 400, "zoom"),
        (f"markers?bbox={WORLD}&zoom=6", 400, "8,192"),
        ("markers/z19-1-1/listings", 404, "marker"),
        (f"camera?bbox={WORLD}&width=0&height=0", 422, "width"),
        (f"listings/{LISBON[0]['id']}", 404, "no stay"),
        ("nothing", 404, "nothing"),
    ],
)
def test_a_bad_request_gets_a_problem_that_names_the_cause(sample_server, path, status, cause):
    reply = sample_server.get(f"/api/v1/{path}")

    assert (reply.status, reply.headers["Content-Type"]) == (status, "application/problem+json")
    assert cause in reply.json()["detail"]


def test_a_wrong_method_and_an_oversized_body_are_refused(sample_server):
    wrong = sample_server.request("DELETE", "/api/v1/listings")
    large = sample_server.request("POST", "/api/v1/listings", body=b"x" * 70_000)

    assert (wrong.status, wrong.headers["Allow"]) == (405, "GET, HEAD")
    assert large.status == 413


def test_static_files_revalidate_and_no_path_leaves_their_folder(sample_server):
    tag = sample_server.get("/assets/css/base.css").headers["ETag"]

    assert sample_server.get("/assets/css/base.css", headers={"If-None-Match": tag}).status == 304
    assert sample_server.get("/assets/../../Package.swift").status == 404


@pytest.mark.parametrize(("accepted", "is_packed"), [("br, GZIP;q=0.5", True), ("gzip;q=0", False)])
def test_static_files_are_compressed_for_those_who_ask(sample_server, accepted, is_packed):
    plain = sample_server.get("/assets/css/base.css")
    reply = sample_server.get("/assets/css/base.css", headers={"Accept-Encoding": accepted})

    assert (reply.headers["Content-Encoding"] == "gzip") == is_packed
    assert (gzip.decompress(reply.body) if is_packed else reply.body) == plain.body
    assert (reply.headers["ETag"] != plain.headers["ETag"]) == is_packed
    assert reply.headers["Vary"] == "Accept-Encoding"


def test_pages_forbid_inline_scripts(sample_server):
    policy = sample_server.get("/").headers["Content-Security-Policy"]
    assert "script-src 'self'" in policy and "unsafe" not in policy
