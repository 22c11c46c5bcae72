"""Finds and runs the staybnb binary."""

import os
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("STAYBNB", CHECKOUT / ".build/release/staybnb")).resolve()
PATIENCE_SECONDS = 120
# For a Swift package that a test builds, and that no debugger or editor will open.
QUICK_BUILD = ["-debug-info-format", "none", "--disable-index-store"]


def command_line(*arguments):
    assert BINARY.is_file(), f"{BINARY} is missing: run `make build`, or set STAYBNB"
    return [str(BINARY), *map(str, arguments)]


def environment(variables=None):
    """This process's, without any real secret or proxy of the developer's, and with `variables`."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("STAYBNB_")}
    return kept | {"no_proxy": "*"} | (variables or {})


def run(*arguments, cwd, status=0, env=None, **options):
    """Runs a command to its end and checks its exit status, unless `status` is None."""
    result = subprocess.run(
        command_line(*arguments),
        cwd=cwd,
        env=environment(env),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        **options,
    )
    assert status in (None, result.returncode), f"exit {result.returncode}: {result.stderr}"
    return result
