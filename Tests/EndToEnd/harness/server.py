"""Runs `staybnb serve` on a free loopback port, and talks to it."""

import json
import re
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from urllib.parse import urlencode

from harness.cli import PATIENCE_SECONDS, command_line, environment
from harness.listings import write_json_lines


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Server:
    """One server process. Its output, and by default its database, are kept in `folder`."""

    def __init__(self, folder, files=(), args=(), db=None, env=None):
        self.folder = folder
        self.env = env
        self.db = db or folder / "staybnb.db"
        self.args = args
        self.port = 0
        self._start(files)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """Standard output since the last start."""
        return (self.folder / "stdout").read_text(errors="replace")

    @property
    def log(self):
        """Standard error of every start."""
        return (self.folder / "stderr").read_text(errors="replace")

    def request(self, method, path, *, json_body=None, body=None, headers=None):
        """Returns the reply whatever its status, and follows no redirect."""
        headers = dict(headers or {})
        if json_body is not None:
            body = json.dumps(json_body).encode()
            headers.setdefault("Content-Type", "application/json")
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as link:
            link.request(method, path, body, headers)
            response = link.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path, *, headers=None, **query):
        """A list among the query's values repeats its name."""
        if query:
            path += ("&" if "?" in path else "?") + urlencode(query, doseq=True)
        return self.request("GET", path, headers=headers)

    def json(self, path, **query):
        """The JSON of a GET that must answer 200."""
        reply = self.get(path, **query)
        assert reply.status == 200, f"{path} answered {reply.status}: {reply.text}"
        return reply.json()

    def stop(self, how=signal.SIGTERM):
        """Stops the server if it runs, and fails if it crashed or does not stop cleanly."""
        if self._ended_by_test:
            return
        self.process.send_signal(how)
        try:
            status = self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()
        assert status == 0, f"the server ended with status {status}:\n{self.log[-4000:]}"

    def kill(self):
        self._ended_by_test = True
        self.process.kill()
        self.process.wait()

    def restart(self, port=None):
        """Serves the same database, by default on the same port, without importing again."""
        self.stop()
        self.port = self.port if port is None else port
        self._start(files=())

    def _start(self, files):
        defaults = ["--db", self.db, "--port", self.port, "--tiles", "none"]
        with open(self.folder / "stdout", "w") as out, open(self.folder / "stderr", "a") as err:
            self.process = subprocess.Popen(
                command_line("serve", *files, *defaults, *self.args),
                cwd=self.folder,
                env=environment(self.env),
                stdout=out,
                stderr=err,
            )
        self._ended_by_test = False
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)\D", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"the server did not start:\n{self.log}")
            time.sleep(0.01)
        self.port = int(address[1])


@contextmanager
def serving(folder, new_database=lambda: None):
    """Gives serve(stays, *args, db=None, env=None), and stops the servers that it has started."""
    with ExitStack() as servers:

        def serve(stays=(), *args, db=None, env=None):
            own = Path(tempfile.mkdtemp(prefix="server", dir=folder))
            files = [stay for stay in stays if not isinstance(stay, dict)]
            if listings := [stay for stay in stays if isinstance(stay, dict)]:
                files.append(write_json_lines(own / "stays.jsonl", listings))
            server = Server(own, files, args, db or new_database(), env)
            servers.callback(server.stop)
            return server

        yield serve
