"""What guests get of a phone's photos, and uploading them in the console."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness import pictures
from harness.browser import PHONE
from harness.cli import CHECKOUT
from harness.console import Client, expect_notice, press
from harness.listings import listing, write_json_lines
from harness.operator import Operator
from test_accessibility import check

STAY = listing()
PHOTOS = f"/host/stays/{STAY['id']}/photos"
SMALL = (1600, 1200)


def photos_of(server):
    return server.json(f"/api/v1/listings/{STAY['id']}").get("photos", [])


def check_copies(server, address, original):
    """The original is sideways, so upright its red corner is at the top right."""
    assert {"Make", "GPSLatitude"} <= pictures.camera_data(original)
    for query, height in [("?size=1", 400), ("?size=800", 800), ("?size=1024", 1280), ("", 1600)]:
        reply = server.get(address + query)
        copy = pictures.opened(reply.body)
        assert reply.headers["Content-Type"] == copy.get_format_mimetype()
        assert copy.size == (height * 3 // 4, height)
        red, green, _ = copy.convert("RGB").getpixel((copy.width - 9, 9))
        assert red > 230 and green < 30
        assert pictures.camera_data(reply.body) == set()
        assert pictures.CAMERA.encode() not in reply.body


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_an_imported_photo_is_served_upright_and_without_camera_data(serve, tmp_path, kind):
    original = pictures.from_phone(kind=kind, size=SMALL, sideways=True)
    (tmp_path / "a").write_bytes(original)
    server = serve([write_json_lines(tmp_path / "stays.jsonl", [listing(photos=["a"])])])
    check_copies(server, photos_of(server)[0], original)


def test_so_is_one_of_the_released_format_whose_original_is_kept(serve, tmp_path):
    database = shutil.copy(CHECKOUT / "Tests/StaybnbStoreTests/Fixtures/format-1.db", tmp_path)
    address, original = f"/photos/{'ab' * 16}.jpg", pictures.from_phone(size=SMALL, sideways=True)
    with closing(sqlite3.connect(database)) as link, link:
        [(unreadable,)] = link.execute("SELECT name FROM photos")
        link.execute("INSERT INTO photos VALUES (?, ?)", (address, original))
    server = serve(db=database)
    check_copies(server, address, original)
    assert server.get(unreadable).status == 404
    Operator(server)("export", "--photos", tmp_path)
    assert (tmp_path / address[1:]).read_bytes() == original


def test_a_page_of_14_homes_weighs_under_2_mb_on_a_phone(serve, tmp_path, new_page):
    # Each home has an address of its own for each of its five photos, so nothing is shared.
    (tmp_path / "a.jpg").write_bytes(pictures.from_phone())
    first = serve([write_json_lines(tmp_path / "one.jsonl", [listing(photos=["a.jpg"])])])
    assert first.get(photos_of(first)[0]).status == 200
    first.stop()
    names = [[f"/photos/{home:016}{number:016}.jpg" for number in range(5)] for home in range(14)]
    with closing(sqlite3.connect(first.db)) as link, link:
        source = "FROM photo_copies WHERE name = (SELECT name FROM photos WHERE length(bytes) > 0)"
        for name in sum(names, []):
            link.execute("INSERT INTO photos VALUES (?, x'')", [name])
            link.execute("INSERT INTO photo_outcomes VALUES (?, NULL)", [name])
            link.execute(f"INSERT INTO photo_copies SELECT ?, side, kind, bytes {source}", [name])
    homes = [listing(n + 1, photos=own, latitude=38 + n / 50) for n, own in enumerate(names)]
    server = serve(homes, db=first.db)

    page = new_page(**PHONE, device_scale_factor=3)
    sizes = {}
    page.on("requestfinished", lambda sent: sizes.update({sent.url: sent}))
    page.goto(server.url)
    # As if the browser loaded all that it could, however far out of sight.
    page.evaluate("""() => Promise.all([...document.querySelectorAll(".card img[src]")]
        .map((image) => { image.loading = "eager"; return image.decode(); }))""")
    page.wait_for_load_state("networkidle")
    weight = sum(sent.sizes()["responseBodySize"] for sent in sizes.values())
    print(f"The page weighs {weight:,} bytes")
    assert sum("/photos/" in url for url in sizes) == 14 and weight < 2_000_000

    gallery = page.locator(".card-gallery").first
    gallery.evaluate("gallery => gallery.scrollTo({ left: 3 * gallery.clientWidth })")
    expect(gallery.locator("img").nth(3)).not_to_have_js_property("naturalWidth", 0)


def test_several_are_uploaded_ordered_and_captioned(serve, page, problems):
    problems.allow("status of 422")
    server = serve([STAY])
    Client.logged_in(server).lend(page, PHOTOS)
    files = {
        "red.jpg": pictures.plain(colour="red"),
        "notes.jpg": b"<svg/>",
        "blue.png": pictures.plain("PNG", "blue"),
        "vast.png": pictures.vast(),
        "green.webp": pictures.plain("WEBP", "green"),
    }
    chosen = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    page.get_by_label("Choose photos").set_input_files(chosen)
    expect(page.locator(".photos li")).to_have_count(3)
    expect(page.locator(".uploads li")).to_have_text(
        [
            "“notes.jpg” is not a JPEG, PNG, WebP, GIF or AVIF image.",
            "“vast.png” is over the limit of 120 megapixels.",
        ]
    )
    check(page)
    red, blue, green = photos_of(server)

    page.get_by_label("Caption").last.fill("The garden")
    page.get_by_role("button", name="Make it the cover").last.click()
    page.get_by_label("Remove").last.check()
    press(page, "Save")
    expect_notice(page, "Saved.")
    assert photos_of(server) == [green, red] and server.get(blue).status == 404

    page.locator(".photos img").last.drag_to(page.locator(".photos img").first)
    press(page, "Save")
    page.get_by_role("link", name="View on the site").click()
    expect(page.get_by_alt_text("Photo 2 of 2: The garden")).to_be_visible()


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (pictures.plain() + bytes(20 * 2**20), "over the limit of 20 MB"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export it as JPEG"),
        (b"\xff\xd8\xff\xe0 no more", "damaged"),
        (pictures.from_phone(size=(400, 300))[:20_000], "damaged"),
    ],
    ids=["large", "heic", "damaged", "cut short"],
)
def test_a_plain_form_is_refused_whole_for_one_bad_file(serve, content, refusal):
    server = serve([STAY])
    reply = Client.logged_in(server).upload(
        PHOTOS, "upload", ("a.jpg", pictures.plain()), ("b.jpg", content)
    )
    assert reply.status == 422 and "“b.jpg” is" in reply.text and refusal in reply.text
    assert photos_of(server) == []


def test_without_libvips_no_original_is_served_and_nothing_is_lost(serve, tmp_path):
    (tmp_path / "a.jpg").write_bytes(pictures.plain())
    file = write_json_lines(tmp_path / "stays.jsonl", [listing(photos=["a.jpg"])])
    bare = serve([file], env={"PATH": str(tmp_path)})
    [address] = photos_of(bare)
    assert "vipsthumbnail is not installed" in bare.log and bare.get(address).status == 503
    assert serve(db=bare.db).get(address).status == 200
