"""Every named exemption earns its place: with it switched off, some case gets another verdict."""

import os
import re

import pytest
from cases import CASES, Case, case_id
from support import ROOT

WITNESSES = [(path, *line.split(": ", 1)) for path in CASES for line in Case(path).head.get("exempts", [])]


def names_in_source():
    for file in (ROOT / "checks").rglob("*.[ch]*"):
        text = re.sub(r'"\s+"', "", file.read_text())
        for written in re.findall(r'\.(?:exempt|unless)\(\s*("[^"]*"|[A-Z]\w+)', text):
            yield from [written.strip('"')] if written[0] == '"' else re.findall(rf'{written} = "([^"]*)"', text)


def test_every_exemption_has_a_case():
    assert {name for _, _, name in WITNESSES} == set(names_in_source())


@pytest.mark.parametrize("path, check, name", WITNESSES, ids=[f"{case_id(path)}: {name}" for path, _, name in WITNESSES])
def test_switching_an_exemption_off_changes_its_case(project, path, check, name):
    Case(path).lay_out(project)
    without = {**os.environ, "STRINGENT_WITHOUT_EXEMPTION": f"stringent-{check}: {name}"}
    assert project.report(env=without)["findings"] != project.report()["findings"]


CACHE = """\
int delta(int reading) {
  static int last = reading;
  const int change = reading - last;
  last = reading;
  return change;
}
const char *name_of(int);
bool is(int n, const char *name) { return name_of(n) == name; }
bool yes(const char *word) { return word == "yes"; }
bool no(const char *word) { return word == "no"; } // NOLINT
"""


@pytest.mark.parametrize("line, answer", [
    (2, "stringent-static-frozen: it is assigned again, as a cache is"),
    (8, "stringent-identity-compare: nothing shows that equal text can lie at two addresses"),
    (9, "stringent-identity-compare: it is reported"),
    (10, "stringent-identity-compare: NOLINT, a baseline or the configuration hides it"),
    (6, "no check matches any code on this line"),
])
def test_why_not(project, line, answer):
    done = project.write({"a.cpp": CACHE}).tool("check", "--why-not", f"a.cpp:{line}")
    assert done.returncode == 0 and answer in done.stdout


@pytest.mark.parametrize("place, error", [("a.cpp", "takes FILE:LINE"), ("b.cpp:1", "no analysed source reads b.cpp")])
def test_why_not_needs_a_line_that_is_analysed(project, place, error):
    done = project.write({"a.cpp": CACHE}).tool("check", "--why-not", place)
    assert done.returncode == 2 and error in done.stderr
