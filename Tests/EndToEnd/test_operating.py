"""An operator's commands, run while the server serves."""

import csv
import io
import resource
import signal

import pytest

from harness.bookings import book
from harness.listings import listing, write_json_lines
from harness.operator import Operator, eventually

LOFT = listing(1, title="River loft in Évora")
CABIN = listing(2, title="River cabin")


@pytest.fixture
def operator(serve):
    return Operator(serve([LOFT, CABIN]))


@pytest.mark.parametrize(
    "command",
    [
        "stays",
        "bookings list",
        "bookings export",
        "bookings cancel ABC",
        "calendar block loft 2090-01-01",
        "calendar address loft",
        "feeds refresh",
        "rates loft",
        "rates weekend --all --price 9",
        "settings --name Casa",
        "backup copy.db",
    ],
)
def test_a_mistyped_database_is_not_created(staybnb, tmp_path, command):
    assert "no catalogue at typo.db" in staybnb(*command.split(), "--db=typo.db", status=1).stderr
    assert not list(tmp_path.iterdir())


def test_a_stay_is_named_by_id_address_or_words(operator):
    for name in [LOFT["id"], f"{operator.server.url}/stays/{LOFT['id']}?guests=2", "evora LOFT"]:
        assert LOFT["title"] in operator("calendar", "show", name).stderr
    candidates = operator("calendar", "block", "river", "2090-06-10", status=1).stderr
    assert LOFT["id"] in candidates
    assert CABIN["id"] in candidates
    for name in ["castle", "?", listing(9)["id"]]:
        operator("calendar", "show", name, status=1)
    listed = operator("stays", "cabin").stdout
    assert CABIN["id"] in listed
    assert LOFT["id"] not in listed


def test_a_booking_is_listed_linked_and_cancelled(operator):
    made = book(operator.server, LOFT, "2090-06-10", "2090-06-13").json()
    reference, token = made["reference"], made["token"]
    listed = operator("bookings", "list").stdout
    assert reference in listed
    assert token not in listed
    assert not operator("bookings", "list", "--stay", "cabin").stdout
    link = operator("bookings", "link", reference, "--site", "https://example.com/").stdout
    assert link == f"https://example.com/trips/{token}\n"
    link = operator("bookings", "link", reference, "--site", "https://me:pw@example.com").stdout
    assert link == f"https://me:pw@example.com/trips/{token}\n"
    assert reference in operator.server.get(f"/trips/{token}").text

    assert "Cancelled" in operator("bookings", "cancel", reference.lower()).stdout
    assert operator.server.json(f"/api/v1/bookings/{token}")["status"] == "cancelled"
    eventually(lambda: operator.found("2090-06-10") == 2)
    assert "already" in operator("bookings", "cancel", reference).stdout
    assert not operator("bookings", "list").stdout
    assert "cancelled" in operator("bookings", "list", "--all").stdout
    operator("bookings", "cancel", "NOSUCH", status=1)


def test_guests_text_stays_text(operator):
    name, email = '=SUM(1,2) "x"\u202ey', "+1@example.com"
    made = book(operator.server, LOFT, "2090-06-10", "2090-06-13", name=name, email=email).json()
    exported = operator("bookings", "export").stdout
    (row,) = csv.DictReader(io.StringIO(exported.removeprefix("\ufeff")))
    assert (row["name"], row["email"]) == ("'" + name, "'" + email)
    assert (row["reference"], float(row["total"])) == (made["reference"], made["total"])
    assert made["token"] not in exported
    assert '"x"\ufffdy' in operator("bookings", "list").stdout


def test_unblocking_splits_a_run_and_says_what_stays_taken(operator):
    made = book(operator.server, LOFT, "2090-06-14", "2090-06-16").json()
    blocked = operator("calendar", "block", "loft", "2090-06-10", "2090-06-15")
    assert made["reference"] in blocked.stderr
    assert book(operator.server, LOFT, "2090-06-11", "2090-06-12").status == 409
    eventually(lambda: operator.found("2090-06-11") == 1)

    assert "1 night " in operator("calendar", "unblock", "loft", "2090-06-11").stdout
    assert operator.taken(LOFT) == [("2090-06-10", "2090-06-11"), ("2090-06-12", "2090-06-16")]
    eventually(lambda: operator.found("2090-06-11") == 2)
    assert operator("calendar", "show", "loft").stdout.count("your block") == 2
    assert made["reference"] in operator("calendar", "unblock", "loft", "2090-06-14").stderr

    operator("calendar", "block", "loft", "2090-06-10", "2090-06-10", status=2)
    operator("calendar", "block", "loft", "2090-02-30", status=2)
    operator("calendar", "block", "loft", "2020-06-10", status=1)


def test_settings_reach_the_server_and_outlive_the_sample(serve, tmp_path):
    operator = Operator(server := serve())
    operator("settings", "--name", "Casa Azul", "--contact", "host@example.com")
    fees = ["--cleaning-fee", "0", "--service-percent", "0"]
    shown = operator("settings", "--time-zone", "Asia/Tokyo", *fees).stdout
    assert all(word in shown for word in ["Casa Azul", "host@example.com", "Asia/Tokyo"])
    operator("import", write_json_lines(tmp_path / "stays.jsonl", [LOFT]))
    assert operator("settings").stdout.split("(today")[0] == shown.split("(today")[0]
    eventually(lambda: server.json("/api/v1/listings")["total"] == 1)
    assert server.json(f"/api/v1/listings/{LOFT['id']}/quote", nights=2)["total"] == 240
    assert "Casa Azul" in server.get("/").text


def test_a_wrong_setting_changes_nothing(operator):
    before = operator("settings").stdout
    for typed in ["lisbon", "Europe/Lisbn", "europe/lisbon"]:
        refusal = operator("settings", "--name", "New", "--time-zone", typed, status=2)
        assert "did you mean 'Europe/Lisbon'" in refusal.stderr
    for flag in ["--service-percent=101", "--cleaning-fee=-1", "--cleaning-fee=1.234", "--name= "]:
        operator("settings", flag, status=2)
    assert operator("settings").stdout == before


def test_a_backup_serves_the_same_bookings(operator, serve, tmp_path):
    made = [
        book(operator.server, LOFT, f"2090-0{month}-01", f"2090-0{month}-04").json()
        for month in range(1, 4)
    ]
    operator("backup", copy := tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == [copy]
    assert copy.stat().st_mode & 0o077 == 0
    restored = serve(db=copy)
    assert [restored.json(f"/api/v1/bookings/{one['token']}") for one in made] == made
    assert book(restored, LOFT, "2090-01-02", "2090-01-03").status == 409


def test_a_backup_overwrites_nothing(operator, tmp_path):
    live = operator.server.db
    (alias := tmp_path / "alias.db").symlink_to(live)
    (dangling := tmp_path / "dangling.db").symlink_to(tmp_path / "gone.db")
    taken = [live, f"{live}-wal", f"{live}-journal", alias, dangling, tmp_path]
    for path in [*taken, tmp_path / "no/copy.db"]:
        assert "Cannot back up" in operator("backup", path, status=1).stderr
    assert sorted(tmp_path.iterdir()) == [alias, dangling]
    assert book(operator.server, LOFT, "2090-06-10", "2090-06-13").status == 201


def test_a_backup_that_runs_out_of_room_leaves_no_file(operator, staybnb, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    command = ["backup", "copy.db", "--db", operator.server.db]
    assert "Cannot back up" in staybnb(*command, status=1, preexec_fn=limit_file_size).stderr
    assert not list(tmp_path.iterdir())
