"""Starting and stopping the server, as an operator would."""

import signal
import time

import pytest

from harness.listings import listing, write_json_lines


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly_and_the_stays_remain(serve, how):
    server = serve([listing()])
    server.stop(how)
    server.restart()

    assert server.json("/api/v1/listings")["total"] == 1


def test_an_empty_database_gets_the_sample_and_says_so(sample_server):
    assert "5,000 fictional sample stays" in sample_server.output
    assert sample_server.json("/api/v1/catalog")["isSample"]


def test_a_busy_port_gets_one_line(serve, staybnb):
    server = serve([listing()])
    result = staybnb("serve", "--db", server.db, "--port", server.port, status=1)

    [line] = result.stderr.splitlines()
    assert str(server.port) in line and "in use" in line


@pytest.mark.parametrize(
    ("path", "cause"), [("missing/stays.db", "folder exists"), ("notes.txt", "not a database")]
)
def test_an_unusable_database_gets_one_line(staybnb, tmp_path, path, cause):
    (tmp_path / "notes.txt").write_text("Buy milk\n" * 100)
    result = staybnb("serve", "--db", path, "--port", 0, status=1)

    [line] = result.stderr.splitlines()
    assert path in line and cause in line


def test_a_running_server_takes_up_an_import(serve, staybnb, tmp_path):
    server = serve([listing(1)])
    staybnb("import", write_json_lines(tmp_path / "more.jsonl", [listing(2)]), "--db", server.db)

    deadline = time.monotonic() + 30
    while server.json("/api/v1/listings")["total"] != 2:
        assert time.monotonic() < deadline, "the server never saw the new stay"
        time.sleep(0.1)


def test_a_query_of_any_size_is_answered(sample_server):
    for count in [300, 400, 401, 600, 1000, 5000]:
        for item in ["a", "a=" + "x" * 78]:
            if count * len(item) < 50_000:
                reply = sample_server.get("/healthz?" + "&".join([item] * count))
                assert reply.status == (200 if count <= 400 else 414)
