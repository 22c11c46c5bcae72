"""Times `staybnb import` on generated files, and prints a Markdown table.

Run it with .tools/venv/bin/python, which `make python-tools` installs. --help lists its options.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import Workbook

HEADER = (
    "id,name,host_id,host_name,neighbourhood_group,neighbourhood,latitude,longitude,room_type,"
    "price,minimum_nights,number_of_reviews,last_review,reviews_per_month,"
    "calculated_host_listings_count,availability_365,number_of_reviews_ltm,license\n"
)
ROOMS = ["Entire home/apt", "Private room", "Shared room"]


def write_summary_rows(path: Path, count: int) -> None:
    """Writes fictional rows in Inside Airbnb's summary form, the same ones every time."""
    pick = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        file.write(HEADER)
        for number in range(count):
            file.write(
                f'{10**17 + number * 7919},"Bright flat {number}, near the market",{number // 3},'
                f"Host {number % 997},District {number % 11},Quarter {number % 211},"
                f"{pick.uniform(38, 39):.5f},{pick.uniform(-10, -9):.5f},{pick.choice(ROOMS)},"
                f"{pick.randint(20, 900)},{pick.randint(1, 30)},{pick.randint(0, 400)},"
                "2024-05-17,0.41,3,120,4,\n"
            )


def write_workbook(source: Path, path: Path) -> None:
    """Saves a CSV file as a workbook with no ids, whose numbers are numbers."""

    def cell(text: str) -> str | float:
        return float(text) if text.lstrip("-").replace(".", "", 1).isdigit() else text

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    with source.open(encoding="utf-8", newline="") as file:
        for row in csv.reader(file):
            sheet.append([cell(text) for text in row[1:]])
    book.save(path)


def measure(label: str, binary: Path, file: Path, database: Path) -> None:
    """Runs one import, and prints its row of the table."""
    start = time.perf_counter()
    command: list[str | Path] = [binary, "import", file, "--db", database, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{label}: the import failed")
    report = json.loads(output)
    rows = report["read"] + report["calendar"]["read"]
    cpu = usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"| {label} | {rows:,} | {wall:.1f} s | {cpu:.1f} s | {round(rows / cpu, -3):,.0f} "
        f"| {megabytes:.0f} MB |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="*", default=[100_000, 1_000_000])
    parser.add_argument("--workbook-rows", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--binary", type=Path, default=Path(".build/release/staybnb"))
    parser.add_argument("--city", type=Path, nargs=2, metavar=("LISTINGS", "CALENDAR"))
    options = parser.parse_args()
    print("| Import | Rows | Wall | CPU | Rows a CPU second | Peak memory |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count in options.rows:
            file, database = folder / "listings.csv", folder / f"{count}.db"
            write_summary_rows(file, count)
            measure("Summary form, new", options.binary, file, database)
            measure("Summary form, again", options.binary, file, database)
        for count in options.workbook_rows:
            file, book = folder / "listings.csv", folder / "listings.xlsx"
            write_summary_rows(file, count)
            write_workbook(file, book)
            measure("As a workbook with no ids", options.binary, book, folder / f"book{count}.db")
        if options.city:
            listings, calendar = options.city
            measure("A city's listings", options.binary, listings, folder / "city.db")
            measure("Its calendar", options.binary, calendar, folder / "city.db")


if __name__ == "__main__":
    main()
