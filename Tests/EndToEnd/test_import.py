"""The import and export commands, as an operator runs them."""

import csv
import gzip
import io
import json

import pytest

from harness.listings import listing, write_json_lines


def exported(staybnb):
    return [json.loads(line) for line in staybnb("export").stdout.split("\n") if line]


@pytest.fixture
def stays_file(tmp_path):
    stays = [listing(1, title="=1+1"), listing(2), listing(3, pricePerNight=0)]
    return write_json_lines(tmp_path / "stays.jsonl", stays)


def test_the_json_report_counts_rows(staybnb, stays_file):
    report = json.loads(staybnb("import", stays_file, "--json").stdout)
    assert (report["read"], report["imported"], report["skipped"]) == (3, 2, 1)
    stays = [listing(1, title="=1+1"), listing(2)]
    assert exported(staybnb) == [stay | {"currency": "USD"} for stay in stays]


def test_a_dry_run_makes_no_database(staybnb, stays_file, tmp_path):
    assert "2 added" in staybnb("import", stays_file, "--dry-run").stdout
    assert list(tmp_path.iterdir()) == [stays_file]


def test_a_pipe_can_be_imported(staybnb):
    assert "1 added" in staybnb("import", "/dev/stdin", input=json.dumps(listing())).stdout


def test_a_download_that_was_cut_off_changes_nothing(staybnb, stays_file, tmp_path):
    staybnb("import", stays_file)
    before = exported(staybnb)
    many = write_json_lines(tmp_path / "many", [listing(number) for number in range(3000)])
    many.write_bytes(gzip.compress(many.read_bytes())[:-20])
    assert "cut off" in staybnb("import", many, status=1).stderr
    assert exported(staybnb) == before


def test_mistakes_name_their_cause(staybnb, stays_file):
    assert "no catalogue" in staybnb("export", status=1).stderr
    assert "gone.csv: no such file" in staybnb("import", "gone.csv", status=1).stderr
    assert "ISO 4217" in staybnb("import", stays_file, "--currency", "EURO", status=2).stderr


def test_other_programs_read_the_exports(staybnb, stays_file):
    staybnb("import", stays_file)
    table = staybnb("export", "--format", "csv").stdout.removeprefix("\ufeff")
    assert [row["title"] for row in csv.DictReader(io.StringIO(table))] == ["'=1+1", "Stay 2"]
    features = json.loads(staybnb("export", "--format", "geojson").stdout)["features"]
    assert [feature["properties"] for feature in features] == exported(staybnb)


def test_an_export_names_its_currency_and_the_sample_none(staybnb, tmp_path):
    sample = staybnb("sample", "--count", "3").stdout
    assert not any("currency" in json.loads(line) for line in sample.splitlines())
    (tmp_path / "sample.jsonl").write_text(sample)
    staybnb("import", "sample.jsonl", "--currency", "JPY")
    copy = write_json_lines(tmp_path / "copy.jsonl", exported(staybnb))
    assert "Prices are in JPY" in staybnb("import", copy, "--db", "copy.db").stdout


def test_serve_imports_its_files_first(staybnb, serve, stays_file, tmp_path):
    serve([stays_file], db=tmp_path / "staybnb.db")
    assert len(exported(staybnb)) == 2


def test_asheville_imports_and_survives_an_export(staybnb, shared_data, tmp_path):
    staybnb("import", shared_data / "asheville-2025-listings.csv.gz")
    stays = exported(staybnb)
    assert len(stays) == 2573
    assert sum(stay["pricePerNight"] for stay in stays) == 426_559
    staybnb("import", write_json_lines(tmp_path / "copy.jsonl", stays), "--db", "copy.db")
    assert staybnb("export", "--db", "copy.db").stdout == staybnb("export").stdout


def test_a_search_for_asheville_finds_all_its_stays(serve, shared_data):
    server = serve([shared_data / "asheville-2025-listings.csv.gz"])
    assert server.json("/api/v1/listings", q="Asheville")["total"] == 2573


def test_a_search_finds_the_region_that_the_host_names(staybnb, serve, stays_file):
    server = serve([stays_file], "--region", "Algarve, Portugal")
    assert server.json("/api/v1/listings", q="algarve")["total"] == 2
    assert (
        "--region needs a place" in staybnb("import", stays_file, "--region", ",", status=2).stderr
    )


@pytest.mark.parametrize(
    ("name", "read", "imported"),
    [
        ("singapore-2023-listings.csv.gz", 3483, 3483),
        ("barossa-2017-listings.csv.gz", 172, 172),
        ("barossa-2020-listings.csv.gz", 239, 239),
        ("rio-2021-summary-listings.csv", 26_628, 26_621),
        ("bangkok-2022-resaved-pandas-index.csv", 15_854, 15_853),
        ("christchurch-2026-resaved-float-ids.csv", 3469, 3195),
    ],
)
def test_real_files_give_their_counts(staybnb, shared_data, name, read, imported):
    report = json.loads(staybnb("import", shared_data / name, "--json").stdout)
    assert (report["read"], report["added"]) == (read, imported)
    again = json.loads(staybnb("import", shared_data / name, "--json").stdout)
    assert (again["added"], again["updated"], again["unchanged"]) == (0, 0, imported)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("albany-2026-listings.csv.gz", "453 rows: the price is empty"),
        ("tokyo-2019-resaved-bom-no-header.csv", "no header row"),
    ],
)
def test_real_files_that_give_nothing_say_why(staybnb, shared_data, name, cause):
    assert cause in staybnb("import", shared_data / name, status=1).stderr


def test_bangkoks_rounded_ids_survive_a_sort(staybnb, shared_data, tmp_path):
    original = shared_data / "bangkok-2022-resaved-pandas-index.csv"
    with original.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    with (tmp_path / "sorted.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *reversed(rows)])
    staybnb("import", original)
    assert "0 added, 0 updated, 15,853 unchanged" in staybnb("import", "sorted.csv").stdout


def test_an_encoding_is_named_and_never_guessed(staybnb, serve, tmp_path):
    file = tmp_path / "stays.csv"
    file.write_bytes("name,price,lat,lon\n京都、町家,9000,35.01,135.77\n".encode("shift_jis"))
    assert "--encoding" in staybnb("import", file, status=1).stderr
    assert "iconv -l" in staybnb("import", file, "--encoding", "klingon", status=2).stderr
    staybnb("import", file, "--encoding", "shift_jis")
    assert json.loads(staybnb("export").stdout)["title"] == "京都、町家"
    assert "京都、町家" in serve([file], "--encoding", "shift_jis").get("/").text
