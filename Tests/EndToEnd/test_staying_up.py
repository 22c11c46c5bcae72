"""Floods, lost files, readiness and metrics."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness import crowds, pictures
from harness.bookings import book, confirm, request_for
from harness.cli import command_line
from harness.databases import query
from harness.listings import listing
from harness.operator import Operator, eventually

STAY = listing(1)
JULY = ("2090-07-01", "2090-07-04")


def metrics(server):
    """Each sample's value, by its name and its labels' values."""
    address = re.search(r"Metrics are at (\S+)", server.log)[1]
    with build_opener(ProxyHandler({})).open(address) as reply:
        families = list(text_string_to_metric_families(reply.read().decode()))
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_idle_and_abandoned_connections_keep_no_guest_out(serve):
    server = serve([STAY], "--metrics-port", 0)
    with crowds.connections(server, 1500, b"GET / HTTP/1.1\r\nHo"):
        pass
    with crowds.connections(server, 1030):
        assert server.get("/").status == 200
        eventually(lambda: metrics(server)["staybnb_connections",] >= 1030)
    assert "connections is reached" not in server.log


def test_reaching_the_connection_limit_is_logged_once(serve):
    server = serve([STAY], "--connection-limit", 50)
    with crowds.connections(server, 300) as idle:
        assert server.get("/").status == 200
        assert idle[0].recv(1) == b""
    server.stop()
    assert server.log.count("the limit of 50 connections is reached") == 1


def test_a_low_limit_on_open_files_is_named(tmp_path):
    command = command_line("serve", "--port", 0, "--tiles", "none")
    limited = ["sh", "-c", 'ulimit -n 500 && exec "$@"', "sh", *command]
    with subprocess.Popen(limited, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        warning = process.stderr.readline()
        process.kill()
    assert "allows only 160 connections" in warning


def test_60_slow_readers_of_a_large_photo_share_it(serve, tmp_path):
    (tmp_path / "door.jpg").write_bytes(pictures.plain())
    (tmp_path / "stay.csv").write_text("name,price,lat,lon,photos\nHut,90,1,2,door.jpg\n")
    server = serve([tmp_path / "stay.csv"])
    [photo] = server.json("/api/v1/listings")["listings"][0]["photos"]
    assert server.get(photo).status == 200
    query(server.db, "UPDATE photo_copies SET bytes = randomblob(19000000) WHERE side = 2048")

    memory = psutil.Process(server.process.pid).memory_info
    before = memory().rss
    with crowds.connections(server, 60, crowds.get(photo), window=4096) as readers:
        assert {reader.recv(12) for reader in readers} == {b"HTTP/1.1 200"}
        assert memory().rss - before < 4 * 19_000_000
        assert len(server.get(photo).body) == 19_000_000


@pytest.mark.parametrize("how", ["removed", "replaced"])
def test_a_lost_database_confirms_no_booking(serve, how):
    server = serve([STAY])
    body, backup = request_for(server, STAY, *JULY), server.folder / "backup.db"
    Operator(server)("backup", backup)
    server.db.unlink() if how == "removed" else shutil.move(backup, server.db)

    assert confirm(server, body).status == 503
    assert [server.get(path).status for path in ("/healthz", "/readyz")] == [503, 503]
    eventually(lambda: "error: The database is not available: its file has been" in server.log)


def test_a_damaged_database_is_not_ready(serve):
    server = serve([STAY])
    assert server.get("/readyz").text == "ready\n"
    with closing(sqlite3.connect(server.db)) as link:
        [[page]] = link.execute("SELECT rootpage FROM sqlite_master WHERE name = 'booking_lines'")
        eventually(lambda: link.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0)
    with open(server.db, "r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xee" * 4096)
    eventually(lambda: "damaged" in server.get("/readyz").text)
    assert [server.get(path).status for path in ("/healthz", "/readyz")] == [200, 503]


def test_a_key_that_is_reused_with_other_details_meets_the_limit(serve):
    server = serve([STAY])
    body = request_for(server, STAY, *JULY)
    assert confirm(server, body, "key").status == 201
    statuses = [confirm(server, body | {"name": f"Guest {n}"}, "key").status for n in range(30)]
    assert statuses == [422] * 19 + [429] * 11


def test_metrics_count_requests_on_a_port_of_their_own(serve, sample_server):
    server = serve([STAY], "--metrics-port", 0, "--quiet")
    assert [book(server, STAY, *JULY).status for _ in range(3)] == [201, 409, 409]
    eventually(lambda: metrics(server).get(("staybnb_requests_total", "bookings", "409")) == 2)
    found = metrics(server)
    assert found["staybnb_request_seconds_count", "bookings"] == 3
    assert (found["staybnb_ready",], found["staybnb_stays",]) == (1, 1)
    assert server.get("/metrics").status == 404
    listening = psutil.Process(sample_server.process.pid).net_connections()
    assert [one.laddr.port for one in listening if one.status == "LISTEN"] == [sample_server.port]


@pytest.mark.parametrize("path", ["/assets/css/base.css", "/api/v1/catalog"])
def test_a_304_has_no_body_and_no_false_length(sample_server, path):
    whole = sample_server.get(path)
    for known in {"*", whole.headers.get("ETag", "*")}:
        reply = sample_server.get(path, headers={"If-None-Match": known})
        assert (reply.status, reply.headers["Content-Length"]) == (304, str(len(whole.body)))
    with crowds.connections(sample_server, 1) as [raw]:
        raw.sendall(f"GET {path} HTTP/1.0\r\nIf-None-Match: *\r\n\r\n".encode())
        assert raw.makefile("rb").read().split(b"\r\n\r\n")[1:] == [b""]
    assert sample_server.get(path + "x", headers={"If-None-Match": "*"}).status == 404


def test_leaflet_is_served_minified(sample_server):
    script = re.search(r'src="([^"]*leaflet[^"]*)"', sample_server.get("/").text)[1]
    if not script.startswith("/"):
        pytest.skip("this system has no Leaflet package")
    assert 100_000 < len(sample_server.get(script).body) < 200_000
