"""The harness for all checks. test/cases/README.md describes a case."""

import os
import re
import shlex

import pytest
from support import LLVM, PLUGIN, ROOT, run

CASES = sorted(path for path in (ROOT / "test/cases").glob("*/*"))
MARK = re.compile(r"\s*// (expect|may): ([a-z0-9 ]*)$")
HEAD = re.compile(r"^// (about|flags|uses|run): (.*)$")


class Case:
    def __init__(self, path):
        self.head, self.texts = {}, {}
        self.expected, self.allowed, self.fixable = set(), set(), set()
        self.twins = ROOT / "test/fixed" / path.parent.name / (path.name if path.is_dir() else "")
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                name = str(file.relative_to(path if path.is_dir() else path.parent))
                lines = file.read_text().split("\n")
                self.texts[name] = "\n".join(self.unmark(name, n, line) for n, line in enumerate(lines, 1))

    def unmark(self, name, number, line):
        if head := HEAD.match(line):
            self.head[head[1]] = head[2]
        if mark := MARK.search(line):
            spots = {(name, number, family) for family in mark[2].split() if family != "fix"}
            self.allowed |= spots
            self.expected |= spots if mark[1] == "expect" else set()
            self.fixable |= spots if "fix" in mark[2].split() else set()
        return MARK.sub("", line)


def spot(finding):
    return finding["file"], finding["line"], finding["check"].split("-")[1]


def check_plugin(project):
    """On a single file, clang-tidy with the plugin prints what the command line finds."""
    entry = project.commands[0]
    flags = entry["arguments"][1:-4]
    ours = project.report("--no-cache", entry["file"], "--", *flags)["findings"]
    done = run(f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", entry["file"], "--", *flags, "-w",
               cwd=project.root)
    theirs = re.findall(r"^.*?:(\d+):(\d+): warning: (.*) \[(stringent-[a-z0-9-]+)\]$", done.stdout, re.M)
    assert sorted(theirs) == sorted((str(f["line"]), str(f["column"]), f["message"], f["check"]) for f in ours)


def check_fixes(case, project, findings):
    mode = case.head.get("run")
    before = after = project.execute() if mode else None
    if any(f["fix"] == "safe" for f in findings):
        assert "not applied" not in project.tool("check", "--fix").stderr
        after = project.execute() if mode else None
        assert mode != "same" or after == before
    if any(f["fix"] == "unsafe" for f in project.report()["findings"]):
        assert "not applied" not in project.tool("check", "--fix", "--unsafe-fixes").stderr
        after = project.execute() if mode else None
        # An unsafe fix may change behaviour, but not one that is marked right or only compares text.
        if all(spot(f) in case.fixable or spot(f)[2] == "identity" for f in findings if f["fix"] == "unsafe"):
            assert mode != "same" or after == before
    if mode == "fixed" and case.fixable:
        assert before[0] != 0 and after[0] == 0
    assert [f for f in project.report()["findings"] if f["fix"] != "none"] == []


def check_twins(case, project):
    for name, original in case.texts.items():
        twin, now = case.twins / name, project.read(name)
        if os.environ.get("STRINGENT_RECORD"):
            twin.unlink(missing_ok=True)
            if now != original:
                twin.parent.mkdir(parents=True, exist_ok=True)
                twin.write_text(now)
        assert now == (twin.read_text() if twin.exists() else original)


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_case(project, path):
    case = Case(path)
    project.write({name: text.encode() for name, text in case.texts.items()},
                  shlex.split(case.head.get("flags", "")), case.head.get("uses", "").split())
    findings = project.report()["findings"]
    assert case.expected <= {spot(f) for f in findings} <= case.allowed
    assert case.fixable <= {spot(f) for f in findings if f["fix"] != "none"}
    assert project.report()["findings"] == findings
    assert project.report("--no-cache", "--full-parse")["findings"] == findings
    if path.is_file():
        check_plugin(project)
    if any(f["fix"] != "none" for f in findings):
        check_fixes(case, project, findings)
    check_twins(case, project)
