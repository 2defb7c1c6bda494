"""The examples in the manual, run as they are written."""

import re

import pytest
from support import ROOT

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.M | re.S)
FILE_NAME = re.compile(r"^// (\w+\.(?:h|c|cpp))\n", re.M)
# The pages leave out their includes: each header, with what an example must name to need it, and its library.
HEADERS = [
    *((f"{name}.h", "", None) for name in "ctype stdio string unistd arpa/inet".split()),
    *((name, word, None) for name, word in [
        ("algorithm", "std::sort"), ("map", "std::map"), ("mutex", "std::mutex"), ("random", "std::mt19937"),
        ("regex", "std::regex"), ("string", "std::"), ("thread", "std::thread"), ("vector", "std::vector")]),
    ("glib.h", r"\bg_", "glib-2.0"),
    ("sqlite3.h", "sqlite3_", "sqlite3"),
    ("QtCore/QObject", r"\bQ[A-Z]", "Qt6Core"),
]


def lay_out(project, language, example):
    """An example is one source, or several files that each start with their name in a comment."""
    needed = [(header, uses) for header, word, uses in HEADERS if re.search(word, example)]
    parts = FILE_NAME.split(example if FILE_NAME.match(example) else f"// example.{language}\n{example}")[1:]
    files = dict(zip(parts[::2], parts[1::2]))
    if all(name.endswith(".h") for name in files):
        files[f"user.{language}"] = "".join(f'#include "{name}"\n' for name in files)
    project.write(files, [f"-include{header}" for header, _ in needed], [uses for _, uses in needed if uses])


@pytest.mark.parametrize("part", ["faulty", "better", "not reported"])
@pytest.mark.parametrize("page", sorted((ROOT / "docs/checks").glob("*.md")), ids=lambda page: page.stem)
def test_the_examples_of_a_check(project, page, part):
    lay_out(project, *BLOCK.findall(page.read_text())[["faulty", "better", "not reported"].index(part)])
    assert [check for _, _, check in project.findings()] == ([page.stem] if part == "faulty" else [])


MODELS = (ROOT / "docs/models.md").read_text()
GROUPS = [part for part in MODELS.split("\n## ") if BLOCK.search(part)]


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group.split("\n")[0])
def test_the_example_of_a_group_of_keys(project, group):
    (_, models), (language, code) = BLOCK.findall(group)
    marked = [(number, mark[2]) for number, line in enumerate(code.splitlines(), 1)
              if (mark := re.search(r"// (high )?(\w+-[\w-]+)$", line))]
    words = ["--min-impact", "high" if "// high " in code else "low"]
    assert marked and project.write({f"a.{language}": code}).findings(*words) == []
    assert [found[1:] for found in project.write({"stringent.yaml": models}).findings(*words)] == marked


def test_every_key_of_a_model_is_described():
    keys = re.findall(r'^TRAIT\(\w+, "([\w-]+)"', (ROOT / "checks/models/Traits.def").read_text(), re.M)
    assert keys and [key for key in keys if not re.search(f"`{key}[`:]", MODELS)] == []


def test_the_example_of_a_configuration(project):
    example = BLOCK.search((ROOT / "docs/configuration.md").read_text())[2]
    code = '#ifdef ANALYSING\nstatic int gains[] = {1, 2, 4};\nint gain(int n) { return gains[n]; }\n#endif\n'
    assert project.write({"stringent.yaml": example, "a.c": code, "lib/third_party/b.c": code}).findings() == [
        ("a.c", 2, "static-writable")]


def test_the_opening_of_the_readme(plain_project):
    (_, code), (_, shown), (_, fix) = BLOCK.findall((ROOT / "README.md").read_text())[:3]
    assert shown in plain_project.write({"count.c": code}, uses=["glib-2.0"]).tool("check").stdout
    assert fix in plain_project.tool("check", "--diff").stdout
