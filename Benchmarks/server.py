"""A running `staybnb serve`, and what can be measured of it from outside."""

import json
import subprocess
import tempfile
import time
import uuid
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import psutil

# Takes its paths, one on each line, from the file that is its argument.
WRK_SCRIPT = """
local requests, turn = {}, 0
function init(args)
  for path in io.lines(args[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request() turn = turn % #requests + 1; return requests[turn] end
function done(run, latency)
  local e = run.errors
  print(run.requests / run.duration * 1e6, latency:percentile(99) / 1000,
    e.connect + e.read + e.write + e.status + e.timeout)
end
"""


class Server:
    def __init__(self, staybnb: str, database: Path) -> None:
        start = time.perf_counter()
        flags = ["--db", str(database), "--port", "0", "--tiles", "none", "--booking-limit", "0"]
        self.process = subprocess.Popen(
            [staybnb, "serve", *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rsplit(":", 1)[1])
        self.seconds_to_ready = time.perf_counter() - start
        self.cpu_seconds_to_ready = self.cpu_seconds()

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()

    def ask(self, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        with closing(HTTPConnection("127.0.0.1", self.port)) as link:
            link.request(
                "POST" if body else "GET", path, json.dumps(body) if body else None, headers
            )
            reply = link.getresponse()
            content = reply.read()
        assert reply.status < 300, content
        return json.loads(content) if path.startswith("/api") else content

    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 2**20

    def cpu_seconds(self) -> float:
        times = psutil.Process(self.process.pid).cpu_times()
        return times.user + times.system


def wrk(
    port: int, paths: list[str], seconds: int, connections: int = 16
) -> tuple[float, float, int]:
    """Asks for the paths in turn. Returns requests a second, p99 in milliseconds, and errors."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "script.lua").write_text(WRK_SCRIPT)
        Path(folder, "paths").write_text("\n".join(paths))
        flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", "script.lua"]
        address = f"http://127.0.0.1:{port}"
        output = subprocess.check_output(["wrk", *flags, address, "paths"], cwd=folder, text=True)
    rate, p99, errors = output.splitlines()[-1].split()
    return float(rate), float(p99), int(errors)


def load_sample(staybnb: str, count: int, database: Path | str) -> None:
    with subprocess.Popen(
        [staybnb, "sample", "--count", str(count)], stdout=subprocess.PIPE
    ) as lines:
        load = [staybnb, "import", "/dev/stdin", "--db", str(database)]
        subprocess.run(load, stdin=lines.stdout, stdout=subprocess.DEVNULL, check=True)
