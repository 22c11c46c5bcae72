"""Workbooks that openpyxl writes, and the flags that go with a host's own file."""

import json
import subprocess
import sys
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from harness.cli import command_line


def only_stay(staybnb):
    [stay] = map(json.loads, staybnb("export").stdout.splitlines())
    return stay


@pytest.mark.parametrize(
    ("epoch", "iso_dates"),
    [(CALENDAR_WINDOWS_1900, False), (CALENDAR_MAC_1904, False), (CALENDAR_WINDOWS_1900, True)],
)
def test_numbers_dates_and_times_are_read_as_they_were_put_in(staybnb, tmp_path, epoch, iso_dates):
    book = Workbook(iso_dates=iso_dates)
    book.epoch = epoch
    homes = book.active
    homes.append([None, "Unsere Häuser"])
    homes.append([None, "Objekt-Nr.", "Haus", "Preis", "Breite", "Länge", "Sauna", "Anreise"])
    homes.append([None, 12, "Alm <&> 山", 1250, 47.123, 11.204837261937, True, time(16, 30)])
    homes["D3"].number_format = '#,##0 "CHF"'
    seasons = book.create_sheet("Saisonpreise")
    seasons.append(["Objekt-Nr.", "Von", "Letzte Nacht", "Preis"])
    seasons.append([12, date(2090, 7, 1), date(2090, 8, 31), 1400.5])
    book.save(tmp_path / "alm.xlsx")
    staybnb("import", "alm.xlsx")
    stay = only_stay(staybnb)
    assert (stay["title"], stay["pricePerNight"], stay["currency"]) == ("Alm <&> 山", 1250, "CHF")
    assert (stay["latitude"], stay["longitude"]) == (47.123, 11.204837261937)
    assert (stay["amenities"], stay["checkInTime"]) == (["Sauna"], "16:30")
    season = {"from": "2090-07-01", "until": "2090-09-01", "price": 1400.5}
    assert stay["rates"]["seasons"] == [season]


def test_a_sheet_columns_and_clearing_are_chosen_by_flags(staybnb, tmp_path):
    book = Workbook()
    for name, fee in [("2029", 40), ("2030", None)]:
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Døgn", "Lat", "Lon", "Cleaning"])
        sheet.append(["Bu", 80, 61.1, 9.2, fee])
    book.save(tmp_path / "bu.xlsx")
    command = ["import", "bu.xlsx"]
    assert "--sheet '2029'" in staybnb(*command, "--column", "price=Døgn", status=1).stderr
    staybnb(*command, "--sheet", "2029", "--column", "price=Døgn")
    assert "old value was kept" in staybnb(*command, "--sheet", "2030").stdout
    assert "1 updated" in staybnb(*command, "--sheet", "2030", "--clear-empty").stdout
    assert "cleaningFee" not in only_stay(staybnb)
    forgetting = staybnb(*command, "--sheet", "2030", "--forget-columns", status=1)
    assert "--column price=COLUMN" in forgetting.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's data")
def test_a_workbook_need_not_fit_in_memory(tmp_path):
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["Name", "Price", "Lat", "Lon", "Description"])
    filler = " ".join(str(number * 7919) for number in range(2500))[:18_000]
    for number in range(8000):
        sheet.append([f"Flat {number}", 90, 38.7, -9.1, f"{number} {filler}"])
    book.save(tmp_path / "large.xlsx")
    # The texts are 144 MB, and the process may have 80.
    command = command_line("import", "large.xlsx", "--dry-run")
    limited = ["sh", "-c", 'ulimit -d 80000 && exec "$@"', "sh", *command]
    result = subprocess.run(limited, cwd=tmp_path, capture_output=True, text=True)
    assert "8,000 added" in result.stdout, result.stderr
