"""Image files beside a catalogue: kept, served, exported and dropped."""

import base64
import hashlib
import json
import os

import pytest
from playwright.sync_api import expect

from harness import pictures
from harness.listings import listing, write_json_lines

GIF = base64.b64decode("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=")
JPEG, PNG = pictures.plain("JPEG"), pictures.plain("PNG")
STAY = listing()["id"]


def address(image, ending):
    return f"/photos/{hashlib.sha256(image).hexdigest()[:32]}.{ending}"


@pytest.fixture
def catalogue(tmp_path):
    """catalogue(*photos) writes one stay with these photos, in a folder with three images."""
    folder = tmp_path / "mine"
    (folder / "My Photos").mkdir(parents=True)
    (folder / "My Photos" / "Front Door.GIF").write_bytes(GIF)
    (folder / "misnamed.png").write_bytes(JPEG)
    (folder / "plan.png").write_bytes(PNG)
    return lambda *photos: write_json_lines(folder / "stays.jsonl", [listing(photos=photos)])


def test_files_are_served_by_their_bytes(catalogue, serve):
    web = "https://example.com/a.jpg"
    server = serve([catalogue("my photos\\front door.gif", web, "./misnamed.png", "pl%61n.png")])
    photos = server.json(f"/api/v1/listings/{STAY}")["photos"]
    assert photos == [address(GIF, "gif"), web, address(JPEG, "jpg"), address(PNG, "png")]
    reply = server.get(photos[2])
    assert (pictures.opened(reply.body).size, reply.headers["Content-Type"]) == (
        (60, 40),
        "image/jpeg",
    )
    assert "immutable" in reply.headers["Cache-Control"]
    assert f'"og:image" content="{server.url}{photos[0]}"' in server.get(f"/stays/{STAY}").text
    missing = server.get(address(b"other", "jpg"))
    assert (missing.status, missing.headers["Cache-Control"]) == (404, "no-cache")


def test_a_card_shows_a_kept_photo(catalogue, serve, page):
    page.goto(serve([catalogue("misnamed.png")]).url)
    photo = page.locator(f'img[src^="{address(JPEG, "jpg")}"]').first
    expect(photo).not_to_have_js_property("naturalWidth", 0)
    expect(photo).to_have_js_property(
        "currentSrc", f"{page.url.split('/?')[0].rstrip('/')}{address(JPEG, 'jpg')}?size=400"
    )


@pytest.mark.parametrize(
    ("path", "warning"),
    [
        ("../private.jpg", "outside"),
        ("..\\private.jpg", "outside"),
        ("{tmp}/private.jpg", "outside"),
        ("C:\\Photos\\a.jpg", "outside"),
        ("link.jpg", "outside"),
        ("up/private.jpg", "outside"),
        ("absent.jpg", "not beside"),
        ("pipe.jpg", "cannot be read"),
        ("drawing.jpg", "not a JPEG"),
        ("phone.heic", "export it as JPEG"),
        ("huge.jpg", "20 MB"),
        ("vast.png", "120 megapixels"),
        ("broken.jpg", "damaged"),
    ],
)
def test_a_faulty_photo_is_left_out(catalogue, staybnb, tmp_path, path, warning):
    file = catalogue(path.format(tmp=tmp_path), "plan.png")
    folder = file.parent
    (tmp_path / "private.jpg").write_bytes(JPEG)
    (folder / "link.jpg").symlink_to(tmp_path / "private.jpg")
    (folder / "up").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe.jpg")
    (folder / "drawing.jpg").write_text("<svg/>")
    (folder / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    (folder / "huge.jpg").write_bytes(JPEG)
    (folder / "vast.png").write_bytes(pictures.vast())
    (folder / "broken.jpg").write_bytes(JPEG[:4] + b"and no more")
    os.truncate(folder / "huge.jpg", 20 * 2**20 + 1)
    [found] = json.loads(staybnb("import", file, "--json").stdout)["warnings"]
    assert warning in found["message"]
    assert json.loads(staybnb("export").stdout)["photos"] == [address(PNG, "png")]


def test_only_photos_in_use_are_kept_and_backed_up(catalogue, staybnb, serve, tmp_path):
    staybnb("import", catalogue("misnamed.png", "plan.png"))
    staybnb("import", catalogue("plan.png"))
    staybnb("import", catalogue("My Photos/Front Door.GIF"), "--dry-run")
    staybnb("backup", "copy.db")
    server = serve(db=tmp_path / "copy.db")
    photos = address(PNG, "png"), address(JPEG, "jpg"), address(GIF, "gif")
    assert [server.get(photo).status for photo in photos] == [200, 404, 404]


@pytest.mark.parametrize("form", ["jsonl", "geojson", "csv"])
def test_an_export_moves_with_its_photos(catalogue, staybnb, tmp_path, form):
    staybnb("import", catalogue("plan.png", "misnamed.png"))
    before = staybnb("export").stdout
    exported = staybnb("export", "--format", form)
    assert "--photos" in exported.stderr
    (tmp_path / "saved").write_text(exported.stdout, encoding="utf-8")

    staybnb("import", "saved")
    assert staybnb("export").stdout == before

    assert "export again with --photos" in staybnb("import", "saved", "--db", "other.db").stdout
    assert "photos" not in json.loads(staybnb("export", "--db", "other.db").stdout)

    staybnb("export", "--photos", ".")
    staybnb("import", "saved", "--db", "other.db")
    assert staybnb("export", "--db", "other.db").stdout == before
