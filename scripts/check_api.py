"""Fails where a program that uses the last release's public Swift API would no longer compile.

It runs swift-api-digester, the tool behind `swift package diagnose-api-breaking-changes`, with two
differences. Symbols with `package` access are free to change, so they are left out. And the modules
are those that check-apple.sh compiles, so the SwiftUI views are checked on Linux too.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

CHECKOUT = Path(__file__).resolve().parents[1]
MEMBER_LISTS = ("children", "accessors", "conformances")


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in node.get("children", []):
        yield from walk(child)


def public_part(node: Node, hidden: set[str]) -> Node:
    """The node without the members, and the conformances, whose symbols are in `hidden`."""
    result = dict(node)
    for key in MEMBER_LISTS:
        if key in node:
            kept = [m for m in node[key] if not m.get("isInternal") and m.get("usr") not in hidden]
            result[key] = [public_part(member, hidden) for member in kept]
    return result


def write_public_api(modules: list[str], search_paths: list[Path], file: Path) -> None:
    flags = [word for module in modules for word in ("-module", module)]
    flags += [word for path in search_paths for word in ("-I", str(path))]
    dump = ["swift-api-digester", "-dump-sdk", "-abort-on-module-fail", "-swift-version", "6"]
    subprocess.run([*dump, *flags, "-o", file], check=True)
    document = json.loads(file.read_text(encoding="utf-8"))
    root = document["ABIRoot"]
    hidden = {node["usr"] for node in walk(root) if node.get("isInternal") and "usr" in node}
    document["ABIRoot"] = public_part(root, hidden)
    file.write_text(json.dumps(document), encoding="utf-8")


def breaks(modules: list[str], released: list[Path], current: list[Path]) -> list[str]:
    """A line for each break. Both lists name the folders that hold the compiled modules."""
    with tempfile.TemporaryDirectory() as folder:
        old, new, report = (Path(folder, name) for name in ("old.json", "new.json", "report.txt"))
        write_public_api(modules, released, old)
        write_public_api(modules, current, new)
        inputs: list[str | Path] = ["-input-paths", old, "-input-paths", new]
        subprocess.run(["swift-api-digester", "-diagnose-sdk", *inputs, "-o", report], check=True)
        lines = report.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("/*")]


def libraries(tree: Path) -> list[str]:
    """Each library product has one module, of the same name."""
    return re.findall(r'\.library\(name: "(\w+)"', (tree / "Package.swift").read_text("utf-8"))


def compiled_modules(tree: Path) -> list[Path]:
    subprocess.run([tree / "scripts/check-apple.sh"], check=True, stdout=subprocess.DEVNULL)
    work = tree / ".build/check-apple"
    return [work / "portable", work / "iOS", tree / "Sources/CSQLite"]


def main() -> None:
    if sys.platform == "darwin":
        print("Skipping check-api: it runs on Linux.")
        return
    unpack = CHECKOUT / "scripts/released-sources.sh"
    release = Path(subprocess.check_output([unpack], text=True).strip())
    modules = libraries(release)
    found = [f"The library {name} is gone" for name in modules if name not in libraries(CHECKOUT)]
    found = found or breaks(modules, compiled_modules(release), compiled_modules(CHECKOUT))
    if found:
        sys.exit("\n  ".join([f"These changes break the public API of {release.name}:", *found]))
    print(f"The public API of {release.name} still holds in {', '.join(modules)}.")


if __name__ == "__main__":
    main()
