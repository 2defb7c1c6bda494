"""stringent-clangd, spoken to as an editor does."""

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


def test_a_helper_in_a_header_is_known_once_it_is_inferred(project):
    text = '#include "text.h"\n' + CALLER
    with Editor(SERVER, project.write({"a.c": text, "text.h": "static inline " + WALKER}).root / "a.c") as editor:
        assert codes(editor.show(text)) == []
        project.tool("infer")
        assert codes(editor.show(text + "\n")) == ["utf8-index-in-loop"]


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
                assert codes(editor.show(text[:end] + "\n" + text[typing[1]:])) == [], text[:end]
