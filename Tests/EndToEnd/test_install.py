"""`make install` and `make dist`, on the binary that the other tests use."""

import os
import re
import shutil
import subprocess
import tarfile
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from harness.cli import BINARY, CHECKOUT, PATIENCE_SECONDS

SERVE = ["serve", "--port", "0", "--tiles", "none"]


def make(target, **variables):
    words = [f"{name}={value}" for name, value in {"STAYBNB": BINARY, **variables}.items()]
    subprocess.run(["make", "--old-file=build", target, *words], cwd=CHECKOUT, check=True)


def installed(folder):
    make("install", DESTDIR=folder / "stage", PREFIX="/opt/my stays")
    return folder / "stage/opt/my stays"


def unpacked(folder):
    make("dist", DIST=folder)
    [tarball] = folder.glob("*.tar.gz")
    with tarfile.open(tarball) as archive:
        [name] = {member.split("/")[0] for member in archive.getnames()}
        assert {(member.uid, member.gid) for member in archive} == {(0, 0)}
    subprocess.run(["tar", "-xf", tarball], cwd=folder, check=True)
    assert "MIT" in (folder / name / "LICENSE").read_text()
    assert "libcurl" in (folder / name / "README.txt").read_text()
    return folder / name


@contextmanager
def running(program, *arguments, folder):
    """Starts it with no toolchain on the path, and only `folder`/links."""
    with subprocess.Popen(
        [program, *SERVE, *arguments],
        cwd=folder,
        env={"PATH": str(folder / "links")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def fetch(url):
    with urlopen(url, timeout=PATIENCE_SECONDS) as reply:
        return reply.read().decode()


@pytest.mark.parametrize("package", [installed, unpacked])
def test_the_packaged_program_stands_alone(package, tmp_path):
    root = package(tmp_path).rename(tmp_path / "moved")
    program, share = root / "bin/staybnb", root / "share/staybnb"
    (tmp_path / "links").mkdir()
    (link := tmp_path / "links/staybnb").symlink_to(program)
    # Only the packaged copy has the mark, so files from the checkout or its build do not pass.
    with open(share / "assets/css/base.css", "a") as style:
        style.write("/* packaged */")

    for name in [program, link, "staybnb"]:
        with running(name, share / "examples/cottages.csv", folder=tmp_path) as process:
            line = process.stdout.readline()
            assert "Serving 12 stays" in line, line or process.stderr.read()
            site = line.split()[-1]
            page = fetch(site)
            assert "Wobbly Teapot" in page
            files = [fetch(site + path) for path in re.findall(r'"(/assets/[^"]+)"', page)]
            assert any(text.endswith("/* packaged */") for text in files)

    shutil.rmtree(share / "assets")
    with running(program, folder=tmp_path) as process:
        assert not process.stdout.readline(), "it fell back on files outside the package"
        assert "files are missing" in process.stderr.read()


def test_the_tarball_can_be_made_with_bsdtar(tmp_path, monkeypatch):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/tar").symlink_to(shutil.which("bsdtar"))
    monkeypatch.setenv("PATH", str(tmp_path / "tools"), prepend=os.pathsep)
    assert (unpacked(tmp_path) / "bin/staybnb").is_file()


@pytest.mark.skipif(
    os.uname().sysname != "Linux" or "debug" in BINARY.parts,
    reason="only the Linux build of `make build` has the runtime linked in",
)
def test_the_tarball_needs_no_swift_library(tmp_path):
    needs = subprocess.check_output(["ldd", unpacked(tmp_path) / "bin/staybnb"], text=True)
    assert "libsqlite3" in needs
    assert not re.search("swift|Foundation|dispatch|BlocksRuntime|not found", needs)
