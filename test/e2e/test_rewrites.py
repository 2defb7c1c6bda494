"""The findings of each case survive rewrites that keep its meaning."""

import re

import pytest
import rewrites
from cases import CASES, Case, case_id
from support import LLVM, run

# Those in one group never edit the same text.
GROUPS = {
    "spelling": [rewrites.rename, rewrites.pad, rewrites.name_numbers],
    "switch": [rewrites.if_to_switch],
    "while": [rewrites.for_to_while],
    "goto": [rewrites.for_to_goto],
    "field": [rewrites.local_to_field],
    "wrapper": [rewrites.wrap_calls],
}
STYLE = "{BasedOnStyle: GNU, ColumnLimit: 40, SortIncludes: Never, BreakStringLiterals: false, ReflowComments: false}"
# Each version of a case costs a parse, so those with the heaviest headers stay out.
LIGHT = [path for path in CASES if path.suffix in (".c", ".cpp") and set(Case(path).words("uses")) <= {"glib-2.0", "sqlite3"}]


def versions(case, project):
    [(name, original)] = case.texts.items()
    source = rewrites.Source(project.root / name, project.commands[0]["arguments"][1:-4])
    for label, group in GROUPS.items():
        edits = [edit for rewrite in group for edit in rewrite(source)]
        if edits:
            yield label, {name: source.edited(edits)}
    helpers = {}
    if edits := list(rewrites.wrap_calls(source, helpers)):
        includes = "".join(re.findall(r"^#\s*(?:include <.*|define _\w+_SOURCE.*)\n", original, re.M))
        yield "other file", {name: source.edited(edits), "wrappers"
                             + case.path.suffix: (includes + "".join(helpers.values())).encode()}


def verdicts(project):
    return sorted(check for _, _, check in project.findings("--no-cache"))


@pytest.mark.parametrize("path", LIGHT, ids=case_id)
def test_findings_survive(project, path):
    case = Case(path)
    expected = verdicts(case.lay_out(project))
    excused = {line.split(":")[0] for line in case.head.get("not rewritten", [])}
    changed = {}
    for label, files in list(versions(case, project)):
        project.write(files, case.words("flags"), case.words("uses"))
        if label == "spelling":
            run(f"clang-format-{LLVM}", "-i", f"--style={STYLE}", path.name, cwd=project.root)
        if label not in excused and (found := verdicts(project)) != expected:
            changed[label] = found
    assert not changed, f"expected {expected}"
