"""What a baseline accepts, and what it must not."""

import json

import pytest
from support import COMPARE, OLD, RESCAN, Project

GATE = ["--baseline", "base.json"]
MENDED = "int count_spaces(const char *text) { return *text; }\n"
OTHER_LOOP = """\
#include <string.h>
void tally(const char *text, int *seen) {
  size_t k = 0;
  while (k < strlen(text))
    seen[(unsigned char)text[k++]]++;
}
"""


def accept(project, files, older=False):
    """With `older`, the entries have only the keys that every baseline has."""
    assert project.write(files).tool("check", "--write-baseline", "base.json").returncode == 0
    if older:
        baseline = json.loads(project.read("base.json"))
        for entry in baseline["findings"]:
            del entry["impact"], entry["shape"]
        project.write({"base.json": json.dumps(baseline)})
    return project


def test_a_baseline_moves_with_the_checkout_and_counts_repeats(project, tmp_path):
    twice = 'int f(const char *w) { return (w == "a") + (w == "a"); }\n'
    project.write({"a.c": twice}).tool("check", "--write-baseline", "base.json")
    saved = b"\xef\xbb\xbf" + project.read("base.json").replace("\n", "\r\n").encode()
    copy = Project(tmp_path / "copy").write({"a.c": twice, "base.json": saved})
    assert copy.findings("--baseline", "base.json") == []
    assert len(copy.write({"a.c": twice.replace("; }", ' + (w == "a"); }')}).findings("--baseline", "base.json")) == 1


def test_stale_entries_are_named_and_partial_runs_keep_the_rest(project):
    project.write(OLD).tool("check", "--write-baseline", "base.json")
    done = project.write({"a.c": RESCAN}).tool("check", "--baseline", "base.json")
    assert done.returncode == 0 and "stale entry in base.json: a.c: stringent-identity-compare" in done.stderr
    project.tool("check", "a.c", "--write-baseline", "base.json")
    done = project.tool("check", "--baseline", "base.json")
    assert (done.returncode, done.stderr) == (0, "")


def test_no_baseline_is_written_from_a_failed_run(project):
    done = project.write({**OLD, "c.c": "int ("}).tool("check", "--write-baseline", "base.json")
    assert done.returncode == 2 and not (project.root / "base.json").exists()


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize("added", [OTHER_LOOP, RESCAN.replace("count_spaces", "twin")], ids=["other", "twin"])
def test_the_entry_of_a_mended_function_passes_to_no_other(project, added, older):
    accept(project, {"a.c": RESCAN}, older).write({"a.c": MENDED + added})
    assert len(project.findings(*GATE)) == 1


def test_the_entry_of_a_deleted_function_passes_to_no_other(project):
    assert len(accept(project, {"a.c": RESCAN}).write({"a.c": OTHER_LOOP}).findings(*GATE)) == 1


@pytest.mark.parametrize("older", [False, True])
def test_a_renamed_or_edited_function_stays_known(project, older):
    accept(project, {"a.c": RESCAN + COMPARE}, older)
    project.write({"a.c": RESCAN.replace("count_spaces", "blanks") + COMPARE.replace("return", "return word &&")})
    assert len(project.findings()) == 2 and project.findings(*GATE) == []


def test_a_finding_that_rises_in_impact_is_new(project):
    source = "static int area(int side) {{ static int all = side * side; return all; }}\nint main() {{ return {}; }}\n"
    accept(project, {"a.cpp": source.format("area(2)")}).write({"a.cpp": source.format("area(2) + area(3)")})
    assert project.tool("check", *GATE, "--fail-on", "high").returncode == 1
    accept(project, {}).write({"a.cpp": source.format("area(2)")})
    assert project.findings(*GATE) == []


def test_a_partial_run_does_not_count_an_entry_twice(project):
    accept(project, OLD, older=True).tool("check", "a.c", "--write-baseline", "base.json")
    assert [entry["count"] for entry in json.loads(project.read("base.json"))["findings"]] == [1, 1, 1]


def test_a_literal_that_a_formatter_has_broken_in_two(project):
    project.write({"a.c": COMPARE}).tool("check", "--write-baseline", "base.json")
    assert project.write({"a.c": COMPARE.replace('"yes"', '"y"\n  "es"')}).findings("--baseline", "base.json") == []


def test_an_entry_passes_to_no_overload_but_survives_a_new_parameter(project):
    longer = COMPARE.replace("word)", "word, int strict)").replace("return", "return strict &&")
    accept(project, {"a.cpp": COMPARE}).write({"a.cpp": "int is_yes(const char *word) { return *word; }\n" + longer})
    assert project.findings(*GATE) == [("a.cpp", 2, "identity-compare")]
    assert project.write({"a.cpp": longer}).findings(*GATE) == []


@pytest.mark.parametrize("before, after", [
    ({"a.cpp": "static " + COMPARE}, {"a.cpp": '#include "a.h"\n', "a.h": "inline " + COMPARE}),
    ({"a.cpp": '#include "a.h"\n', "a.h": f"struct A {{ {COMPARE} }};"},
     {"a.cpp": '#include "a.h"\n' + COMPARE.replace("is_yes", "A::is_yes"), "a.h": "struct A { int is_yes(const char *); };"}),
], ids=["into a header", "out of its class"])
def test_a_move_may_change_the_head_of_a_function(project, before, after):
    assert len(accept(project, before).write(after).findings()) == 1 and project.findings(*GATE) == []
