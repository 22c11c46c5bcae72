"""A PostgreSQL on loopback that is gone afterwards.

As a program, it runs a command with STAYBNB_TEST_POSTGRES set to the address of a database there.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self
from urllib.parse import quote

import psutil
import psycopg

USER, PASSWORD = "staybnb", "s3cret/p@ss"
# Enough for tests, since a killed process loses nothing that it has written.
NO_SYNC = "fsync=off full_page_writes=off"


def programs() -> Path:
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    initdb = next((path for path in found if path), None)
    assert initdb, "PostgreSQL is not installed: `make test` installs it"
    return Path(initdb).resolve().parent


class Postgres:
    """`settings` are name=value pairs with spaces between them."""

    def __init__(self, settings: str = NO_SYNC) -> None:
        self._settings = f"listen_addresses=127.0.0.1 unix_socket_directories= {settings}".split()
        self._folder = Path(tempfile.mkdtemp(prefix="staybnb-postgres-", dir="/tmp"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        # It stays bound, so that nothing else takes the port while the server is down.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self.port: int = self._reserved.getsockname()[1]
        self._numbers = count(1)
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            # Unlike a kill, this lets it release its shared memory.
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
        self._reserved.close()
        shutil.rmtree(self._folder)

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://{USER}:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        """The address of an empty one."""
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as link:
            link.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self) -> None:
        """Returns once it takes connections, which after a kill is after its recovery."""
        flags = [f"--{setting}" for setting in [f"port={self.port}", *self._settings]]
        self._process = self._run("postgres", *flags)
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self._log()}")

    def kill(self) -> None:
        """Sends SIGKILL to each of its processes."""
        assert self._process
        # It must start no new child meanwhile.
        self._process.send_signal(signal.SIGSTOP)
        children = psutil.Process(self._process.pid).children()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self._process.kill()
        self._process.wait()
        self._process = None
        for child in children:
            with suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)

    def _initialise(self) -> None:
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        flags = f"--username={USER} --pwfile=password --auth=scram-sha-256 --no-sync"
        flags += " --encoding=UTF8 --no-locale"
        # As on most real servers, text then sorts otherwise than in SQLite.
        if "--icu-locale" in subprocess.check_output([programs() / "initdb", "--help"], text=True):
            flags += " --locale-provider=icu --icu-locale=en"
        if self._run("initdb", *flags.split()).wait():
            raise RuntimeError(f"initdb failed:\n{self._log()}")

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [str(programs() / program), "-D", str(self._folder / "data"), *arguments]
        with open(self._folder / "log", "a") as log:
            return subprocess.Popen(
                command, user=self._user, cwd=self._folder, stdout=log, stderr=log
            )

    def _log(self) -> str:
        return (self._folder / "log").read_text()[-2000:]


if __name__ == "__main__":
    with Postgres(f"{NO_SYNC} max_connections=300") as server:
        variables = os.environ | {"STAYBNB_TEST_POSTGRES": server.new_database()}
        status = subprocess.call(sys.argv[1:], env=variables)
    sys.exit(status)
