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
