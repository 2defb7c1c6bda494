"""stringent-clangd, spoken to as an editor does."""

import subprocess
import threading

import pytest
from lsp import Editor
from support import CALLER, COMPARE, RESCAN, SERVER, WALKER


def ours(diagnostics):
    return [one for one in diagnostics if str(one.get("code")).startswith("stringent-")]


def codes(diagnostics):
    return [one["code"].removeprefix("stringent-") for one in ours(diagnostics)]


def apply(text, diagnostic):
    [edits] = diagnostic["codeActions"][0]["edit"]["changes"].values()
    lines = text.splitlines(keepends=True)

    def offset(position):
        return len("".join(lines[:position["line"]])) + position["character"]
    for edit in sorted(edits, key=lambda edit: offset(edit["range"]["start"]), reverse=True):
        text = text[:offset(edit["range"]["start"])] + edit["newText"] + text[offset(edit["range"]["end"]):]
    return text


@pytest.mark.parametrize("text", [RESCAN, "#include <stdio.h>\nint shout(void) { return puts(\"!\"); }\n" + COMPARE])
def test_a_quick_fix_removes_the_finding(project, text):
    with Editor(SERVER, project.write({"a.c": text}).root / "a.c") as editor:
        [finding] = ours(editor.show(text))
        assert "codeDescription" not in finding
        assert editor.show(apply(text, finding)) == []


def until(editor, shown, expected):
    """Waits, with no edit, for the server to publish these findings."""
    watchdog = threading.Timer(120, editor.process.kill)
    watchdog.start()
    try:
        while codes(shown) != expected:
            shown = editor.diagnostics()
    finally:
        watchdog.cancel()
    return shown


@pytest.mark.parametrize("files", [{"text.h": "static inline " + WALKER}, {"text.h": "", "text.c": WALKER}])
def test_the_rest_of_the_project_is_learnt_in_the_background(project, files):
    text = '#include "text.h"\n' + CALLER
    with Editor(SERVER, project.write({"a.c": text, **files}).root / "a.c") as editor:
        assert until(editor, editor.show(text), ["utf8-index-in-loop"])


def test_a_save_brings_new_findings_to_other_files(project):
    project.write({"a.c": CALLER, "text.c": "const char *nth(const char *s, int n) { return s + n; }"}).tool("check")
    with Editor(SERVER, project.root / "a.c") as editor:
        assert codes(editor.show(CALLER)) == []
        project.write({"text.c": WALKER})
        editor.send({"method": "textDocument/didSave", "params": {"textDocument": {"uri": (project.root / "text.c").as_uri()}}})
        assert until(editor, [], ["utf8-index-in-loop"])


def test_impact_sets_the_severity_and_fixes_have_titles(project):
    text = RESCAN + COMPARE + "static int gains[] = {1, 2};\nint gain(int n) { return gains[n]; }\n"
    with Editor(SERVER, project.write({"ä b.c": text}).root / "ä b.c") as editor:
        shown = sorted((one["severity"], one["codeActions"][0]["title"]) for one in ours(editor.show(text)))
    assert shown == [(1, "unsafe fix: compare the text (equal text will compare equal)"),
                     (2, "safe fix: count once, before the loop"), (3, "safe fix: make it const")]


def test_a_mistake_in_the_configuration_is_shown_as_that(project):
    with Editor(SERVER, project.write({"a.c": COMPARE, "stringent.yaml": "exclud: []"}).root / "a.c") as editor:
        [shown] = ours(editor.show(COMPARE))
    assert shown["code"] == "stringent-configuration" and "stringent.yaml:1: unknown key" in shown["message"]


def test_the_open_file_wins_over_what_was_saved(project):
    project.write({"a.c": WALKER + CALLER}).tool("infer")
    with Editor(SERVER, project.root / "a.c") as editor:
        assert codes(editor.show(WALKER + CALLER)) == ["utf8-index-in-loop"]
        assert codes(editor.show("const char *nth(const char *s, int n) { return s + n; }\n" + CALLER)) == []


@pytest.mark.parametrize("files, suffix", [
    ({".clang-tidy": "Checks: '-stringent-identity-*'"}, "\n"),
    ({".clangd": "Diagnostics:\n  ClangTidy:\n    Remove: stringent-identity-*\n"}, "\n"),
    ({}, " // NOLINT\n"),
])
def test_configuration(project, files, suffix):
    text = RESCAN + COMPARE.rstrip() + suffix
    with Editor(SERVER, project.write({"a.c": text, **files}).root / "a.c") as editor:
        assert codes(editor.show(text)) == ["utf8-length-in-loop"]


def test_half_typed_code_raises_no_alarm(project):
    text = """#include <cstring>
#include <string>
static char buffer[] = "scratch";
std::string greet(const char *name, const char *end) {
  std::string line = "a greeting that is too long to be small";
  for (const char *p = name; p != end; p += std::strlen(p) + 1) line += p;
  buffer[0] = line[0];
  return line;
}
"""
    typing = [text.index("  for ("), text.index("  return line")]
    with Editor(SERVER, project.write({"a.cpp": text}).root / "a.cpp") as editor:
        for end in range(typing[0] + 3, typing[1], 3):
            if text[end - 1] not in ";\n " or text[:end].count("(") > text[:end].count(")"):
                shown = editor.show(text[:end] + "\n" + text[typing[1]:])
                # Some cuts leave valid code, whose findings are true.
                assert not ours(shown) or all(one["severity"] != 1 for one in shown), text[:end]


@pytest.mark.parametrize("flag", ["--version", "--help"])
def test_the_server_answers_a_question_and_ends(flag):
    with subprocess.Popen([SERVER, flag], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as server:
        try:
            assert server.wait(timeout=30) == 0
        finally:
            server.kill()
