"""The harness for all checks: marks, snapshots, every front end, and the fixes built and run."""

import os
import re

import pytest
from cases import CASES, Case, case_id
from support import LLVM, PLUGIN, ROOT, run

RECORDING = bool(os.environ.get("STRINGENT_RECORD"))


def spot(finding):
    return finding["file"], finding["line"], finding["check"].removeprefix("stringent-")


def check_recorded(path, text, unrecorded):
    """No file is kept for the text that goes without saying."""
    if RECORDING:
        path.unlink(missing_ok=True)
        if text != unrecorded:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(errors="surrogateescape"))
    assert text == (path.read_bytes().decode(errors="surrogateescape") if path.exists() else unrecorded)


def snapshot(findings):
    lines = []
    for f in findings:
        lines.append(f"{f['file']}:{f['line']}:{f['column']}: {f['impact']} {spot(f)[2]}: {f['message']}")
        lines += [f"  {note['file']}:{note['line']}: {note['message']}" for note in f["notes"]]
        if f["fix"] != "none":
            lines.append(f"  {f['fix']} fix" + (f": {f['unsafe_because']}" if f["fix"] == "unsafe" else ""))
    return "".join(line + "\n" for line in lines)


def check_plugin(project, findings):
    """On a single file, clang-tidy with the plugin prints what the command line finds with no database."""
    entry = project.commands[0]
    flags = entry["arguments"][1:-4]
    (project.root / ".stringent/summaries").unlink()
    ours = project.report("--no-cache", entry["file"], "--", *flags)["findings"]
    done = run(f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", entry["file"], "--", *flags, "-w",
               cwd=project.root)
    theirs = re.findall(r"^.*?:(\d+):(\d+): warning: (.*) \[(stringent-[a-z0-9-]+)\]$", done.stdout, re.M)
    assert sorted(theirs) == sorted((str(f["line"]), str(f["column"]), f["message"], f["check"]) for f in ours)
    # Less knowledge never makes a fix safer.
    assert {spot(f) for f in ours if f["fix"] == "safe"} <= {spot(f) for f in findings if f["fix"] == "safe"}


def check_fixes(case, project, findings):
    mode = case.words("run")
    before = after = project.execute() if mode else None
    remaining = findings
    if any(f["fix"] == "safe" for f in findings):
        remaining = project.fix()
        after = project.execute() if mode else None
        assert mode != ["same"] or after == before
    if any(f["fix"] == "unsafe" for f in remaining):
        remaining = project.fix("--unsafe-fixes")
        after = project.execute() if mode else None
        # An unsafe fix may change behaviour, but not one that is marked right or only compares text.
        if all(spot(f) in case.fixable or "identity" in f["check"] for f in findings if f["fix"] == "unsafe"):
            assert mode != ["same"] or after == before
    if mode == ["fixed"] and case.fixable:
        assert before[0] != 0 and after[0] == 0
    assert [f for f in remaining if f["fix"] != "none"] == []


@pytest.mark.parametrize("path", CASES, ids=case_id)
def test_case(project, path):
    case = Case(path)
    findings = case.lay_out(project).report()["findings"]
    assert case.expected <= {spot(f) for f in findings}
    assert [f for f in findings if not case.allows(*spot(f)) or f["impact"] not in case.impacts[spot(f)[:2]]] == []
    assert case.fixable <= {spot(f) for f in findings if f["fix"] != "none"}
    check_recorded(ROOT / "test/snapshots" / f"{case_id(path)}.txt", snapshot(findings), "")
    assert project.report()["findings"] == findings
    assert project.report("--no-cache", "--full-parse")["findings"] == findings
    if path.is_file() and findings:
        check_plugin(project, findings)
    if any(f["fix"] != "none" for f in findings):
        check_fixes(case, project, findings)
    for name, original in case.texts.items():
        check_recorded(ROOT / "test/fixed" / (case_id(path) if path.is_dir() else path.parent.name) / name,
                       project.read(name), original)
