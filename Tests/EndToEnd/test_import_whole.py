"""Imports of folders and whole cities, and what an import does to a catalogue in use."""

import json
import os
import pty
import signal
import subprocess
from datetime import date, timedelta

import pytest

from harness.bookings import book
from harness.cli import command_line
from harness.listings import listing, write_json_lines


def report_of(staybnb, *arguments):
    return json.loads(staybnb("import", *arguments, "--json").stdout)


def test_a_folder_names_what_it_passes_over(staybnb, tmp_path):
    folder = tmp_path / "city"
    folder.mkdir()
    assert "no file to import" in staybnb("import", folder, status=1).stderr
    write_json_lines(folder / "stays.jsonl", [listing(1)])
    write_json_lines(folder / ".old.jsonl", [listing(2)])
    (folder / "door.JPG").write_bytes(b"\xff\xd8\xff")
    (folder / "notes.txt").write_text("Ask about the keys\n")
    (folder / "reviews.csv").write_text("listing_id,date\n1,2024-01-01\n")
    (folder / "neighbourhoods.csv").write_text("neighbourhood_group,neighbourhood\n,Old Town\n")
    report = report_of(staybnb, folder)
    passed = [os.path.basename(file["path"]) for file in report["passedOver"]]
    assert (report["added"], passed) == (1, ["neighbourhoods.csv", "notes.txt", "reviews.csv"])
    assert "passed over" in staybnb("import", folder / "stays.jsonl", folder / "reviews.csv").stdout
    assert "summary form" in staybnb("import", folder / "reviews.csv", status=1).stderr
    staybnb("import", folder / "stays.jsonl", folder / "notes.txt", status=1)


def test_a_failed_import_leaves_no_new_database(staybnb, tmp_path):
    free = write_json_lines(tmp_path / "free.jsonl", [listing(pricePerNight=0)])
    staybnb("import", free, status=1)
    assert list(tmp_path.iterdir()) == [free]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_import_shows_progress_and_can_be_ended_without_a_trace(staybnb, tmp_path, ending):
    staybnb("import", write_json_lines(tmp_path / "old.jsonl", [listing(1, title="Before")]))
    before = staybnb("export").stdout
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        command_line("import", "/dev/stdin"),
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stderr=terminal,
        # A shell's background job hands down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        for number in range(15_000):
            process.stdin.write(json.dumps(listing(number)).encode() + b"\n")
        process.stdin.flush()
        assert b"Read 10,000 rows" in os.read(screen, 100)
        process.send_signal(ending)
        assert process.wait() == -ending
    os.close(screen)
    assert staybnb("export").stdout == before


def test_bookings_outlive_a_clashing_calendar_and_a_removal(staybnb, serve, tmp_path):
    stay = listing(1)
    staybnb("import", write_json_lines(tmp_path / "all.jsonl", [stay, listing(2), listing(3)]))
    server = serve(db=tmp_path / "staybnb.db")
    night = date.today() + timedelta(days=30)
    book(server, stay, night, night + timedelta(days=2))
    (tmp_path / "calendar.csv").write_text(f"listing_id,date,available\n{stay['id']},{night},f\n")
    [reference] = report_of(staybnb, "calendar.csv")["clashes"]
    fewer = write_json_lines(tmp_path / "fewer.jsonl", [listing(3)])
    report = staybnb("import", fewer, "--remove-missing").stdout
    assert "Removed 2 stays that the files lack, 1 with upcoming bookings" in report
    assert reference in staybnb("bookings", "list").stdout


def test_antwerp_is_read_as_points(staybnb, shared_data):
    report = report_of(staybnb, shared_data / "antwerp-2015-listing-points.geojson")
    assert (report["read"], report["added"]) == (747, 747)
    stay = json.loads(staybnb("export").stdout.split("\n")[0])
    assert (round(stay["latitude"]), round(stay["longitude"])) == (51, 4)
    assert stay["location"] and stay["host"]["name"]


def test_barossa_leaves_out_its_cancellation_notices(staybnb, shared_data):
    reviews = report_of(staybnb, *shared_data.glob("barossa-2017-*"))["reviews"]
    reasons = {reason["message"]: reason["count"] for reason in reviews["reasons"]}
    assert (reviews["read"], reasons["it is an automatic cancellation notice"]) == (2945, 32)


def test_singapore_imports_whole(staybnb, shared_data):
    report = report_of(staybnb, *shared_data.glob("singapore-*"), "--currency", "SGD")
    assert (report["added"], report["updated"], report["skipped"]) == (3483, 3483, 0)
    assert (report["reviews"]["read"], report["calendar"]["read"]) == (35_698, 1_271_274)
    assert report["blockedNights"] == 449_296


def test_singapores_two_forms_give_one_catalogue_in_either_order(staybnb, shared_data):
    files = list(shared_data.glob("singapore-*listings.*"))
    staybnb("import", *files)
    staybnb("import", *reversed(files), "--db", "other.db")
    assert staybnb("export").stdout == staybnb("export", "--db", "other.db").stdout
