"""What the program says about itself, on every command."""

import re


def section(page, title):
    found = re.search(rf"^{title}:\n((?:  .*\n)+)", page, re.MULTILINE)
    return found[1] if found else ""


def pages(staybnb, *path):
    page = staybnb(*path, "--help").stdout
    yield path, page
    for name in re.findall(r"^  (\S+)", section(page, "Commands"), re.MULTILINE):
        yield from pages(staybnb, *path, name)


def test_every_command_has_examples_and_corrects_its_flags(staybnb):
    everything = dict(pages(staybnb))
    assert {("serve",), ("feeds", "refresh")} <= everything.keys()
    for path, page in everything.items():
        examples = section(page, "Examples").splitlines()
        assert examples, f"{path} has no example"
        assert all(line.split()[: len(path) + 1] == ["staybnb", *path] for line in examples)
        flags = re.findall(r"^  (?:-h, )?(--\S+)", section(page, "Options"), re.MULTILINE)
        if not section(page, "Commands"):
            assert set(re.findall(r"--[a-z-]+", " ".join(examples))) <= set(flags)
        for flag in flags:
            doubled = flag[:3] + flag[2:]
            assert f"did you mean '{flag}'?" in staybnb(*path, doubled, status=2).stderr


def test_the_version_is_one_line(staybnb):
    assert re.fullmatch(r"staybnb \d+\.\d+\.\d+\n", staybnb("--version").stdout)
