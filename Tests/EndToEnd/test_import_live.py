"""Imports beside a running server."""

import json
import subprocess
from datetime import date, timedelta

import pytest

from harness.bookings import book
from harness.cli import command_line
from harness.listings import listing
from harness.operator import Operator

LOFT = listing(1, title="River loft")


def start_import(server, *flags):
    """An import that reads from a pipe, and has taken more than the pipe holds."""
    process = subprocess.Popen(
        command_line("import", "/dev/stdin", "--db", server.db, *flags),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    stays = [LOFT | {"description": "Imported"}, *map(listing, range(2, 5001))]
    process.stdin.writelines(json.dumps(stay) + "\n" for stay in stays)
    process.stdin.flush()
    return process


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_a_stalled_import_stops_nobody(serve, flags):
    server = serve([LOFT])
    with start_import(server, *flags) as process:
        assert book(server, LOFT, "2090-06-10", "2090-06-13").status == 201
        Operator(server)("settings", "--name", "Casa Azul")
        assert "4,999 added, 1 updated" in process.communicate()[0]
    assert "Casa Azul" in Operator(server)("settings").stdout
    assert book(server, LOFT, "2090-06-10", "2090-06-13").status == 409


def test_an_edit_during_an_import_is_not_lost(serve):
    server = serve([LOFT])
    with start_import(server) as process:
        Operator(server)("rates", "weekend", "loft", "--price", "150")
        assert "changed by someone else" in process.communicate()[1]
    [stay] = map(json.loads, Operator(server)("export").stdout.splitlines())
    assert (stay["rates"]["weekendPrice"], stay.get("description")) == (150, None)


def test_bookings_go_through_all_of_a_large_import(serve, tmp_path):
    server = serve([LOFT], "--booking-limit", "0")
    rows = (f"{n},Flat {n},{50 + n % 200},38.{n},-9.{n}\n" for n in range(100_000))
    (file := tmp_path / "large.csv").write_text("id,name,price,lat,lon\n" + "".join(rows))
    night, statuses = date(2090, 1, 1), []
    command = command_line("import", file, "--db", server.db)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None:
            statuses.append(book(server, LOFT, night, night + timedelta(1)).status)
            night += timedelta(1)
        assert "100,000 added" in process.stdout.read()
    assert set(statuses) == {201}
    # A booking that was being written can keep the import from emptying the log. The next ones do.
    for night in (date(2089, 1, 1), date(2089, 1, 2)):
        book(server, LOFT, night, night + timedelta(1))
    assert server.db.with_name(server.db.name + "-wal").stat().st_size <= 8 << 20


def test_a_sorted_sheet_sells_no_night_twice(serve, tmp_path):
    rows = ["Harbour Rooms,60,1,50.1531,-5.0662\n", "Harbour Rooms,140,4,50.1531,-5.0662\n"]
    (file := tmp_path / "rooms.csv").write_text("Name,Price,Sleeps,Lat,Lon\n" + "".join(rows))
    server = serve([file])
    operator = Operator(server)

    def family_room():
        stays = map(json.loads, operator("export").stdout.splitlines())
        [room] = [stay for stay in stays if stay["guests"] == 4]
        return room

    assert book(server, family_room(), "2090-06-10", "2090-06-13").status == 201
    file.write_text("Name,Price,Sleeps,Lat,Lon\n" + "".join([rows[1], rows[0], rows[1]]))
    operator("import", file)
    assert book(server, family_room(), "2090-06-10", "2090-06-13").status == 409


def test_no_public_reply_has_the_address_or_the_notes(serve):
    stay = LOFT | {"address": "9 Zanzibar Quay", "arrivalNotes": "Zanzibar", "houseRules": "Hush"}
    server = serve([stay])
    made = book(server, stay, "2090-06-10", "2090-06-13").json()
    assert made["arrival"]["address"] == "9 Zanzibar Quay"
    one = f"/api/v1/listings/{stay['id']}"
    calendar = Operator(server)("calendar", "address", "loft", "--site", server.url).stdout
    paths = ["/", f"/stays/{stay['id']}", "/api/v1/listings", one, f"{one}/availability"]
    paths += ["/api/v1/markers?bbox=-10,38,-9,39&zoom=9&layout=ranked"]
    for path in [*paths, calendar.strip().removeprefix(server.url)]:
        reply = server.get(path)
        assert reply.status == 200 and "Zanzibar" not in reply.text, path
    assert server.json("/api/v1/listings", q="zanzibar")["total"] == 0
    assert "Hush" in server.get(one).text
