"""`make check-api` tells a break from a change that no program outside the package can see."""

import subprocess
import sys

import pytest

from check_api import breaks

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="check-api runs on Linux")

RELEASED = """
public enum Status { case confirmed }
public protocol Service { func search() }
package protocol Stored {}
public struct Stay: Stored {
  public package(set) var title: String
  public func quote(nights: Int) {}
  package func check() {}
}
"""


def compiled(folder, source):
    folder.mkdir()
    (folder / "Stays.swift").write_text(source)
    flags = "-parse-as-library -package-name stays -module-name Stays -emit-module Stays.swift"
    subprocess.run(["swiftc", *flags.split()], cwd=folder, check=True)
    return [folder]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("case confirmed", "case confirmed, declined", "Status.declined"),
        ("func search()", "func search(); func rates()", "Service.rates()"),
        ("public func quote", "package func quote", "Stay.quote(nights:)"),
        ("nights: Int", "nights: String", "Stay.quote(nights:)"),
        ("package func check() {}", "public func price() {}", None),
        ("Stay: Stored", "Stay", None),
        ("package(set) var", "let", None),
    ],
)
def test_only_a_change_that_a_user_can_see_is_a_break(tmp_path, old, new, complaint):
    changed = RELEASED.replace(old, new)
    assert changed != RELEASED
    found = breaks(
        ["Stays"], compiled(tmp_path / "old", RELEASED), compiled(tmp_path / "new", changed)
    )
    assert [complaint in line for line in found] == ([True] if complaint else []), found
