"""Nested configurations, settings that do nothing, and suppressions."""

import pytest
from support import CALLER, COMPARE, LLVM, PLUGIN, RESCAN, run

TABLE = "static int gains[] = {1, 2, 4};\nint gain(int n) { return gains[n]; }\n"


def test_a_nested_configuration_applies_to_its_directory(project):
    project.write({"a.c": TABLE, "t/b.c": TABLE.replace("gain(", "other(") + "#ifdef TESTING\n" + COMPARE + "#endif\n",
                   "t/old/c.c": COMPARE, "t/walk.c": CALLER, "walk.c": CALLER.replace("sum", "total"),
                   "t/stringent.yaml": "min-impact: medium\nexclude: old\nextra-args: -DTESTING\n"
                                       "models: [{name: nth, walks: 0, offset: 1}]"})
    assert project.findings() == [("a.c", 1, "static-writable"), ("t/b.c", 4, "identity-compare"),
                                  ("t/walk.c", 5, "utf8-index-in-loop")]
    done = project.write({"t/stringent.yaml": "exclud: old"}).tool("check")
    assert done.returncode == 2 and "t/stringent.yaml:1: unknown key" in done.stderr


@pytest.mark.parametrize("setting, remark", [
    ("exclude: [old, olde]", "the exclude glob 'olde' matches no source or header"),
    ("exclude: [old, '**/unbuilt']", None),
    ("models: [{name: ntg, walks: 0, offset: 1}]", "the model of 'ntg' matches nothing"),
    ("models: [{name: nth, walks: 0, offset: 2}]", "the model of 'nth' names argument 2, but its calls have 2 arguments"),
    ("models: [{name: nth, walks: 0, offset: 1}]", None),
])
def test_a_setting_that_does_nothing_gets_a_remark(project, setting, remark):
    project.write({"a.c": CALLER, "old/b.c": "int b;", "x/unbuilt/c.h": "", "stringent.yaml": setting})
    for _ in ("cold", "warm"):
        remarks = project.tool("check").stderr.splitlines()
        assert len(remarks) == bool(remark) and all(remark in line for line in remarks)


def test_init_excludes_the_vendored_folders_that_there_are(plain_project):
    plain_project.write({"a.c": RESCAN, "lib/External/z/z.c": COMPARE, "3rd-party/y.c": COMPARE}).tool("init")
    assert [file for file, _, _ in plain_project.findings()] == ["a.c"] and plain_project.tool("check").stderr == ""


@pytest.mark.parametrize("files, words, expected", [
    ({".clang-tidy": "Checks: '*,-*-identity-*'"}, [], ["sub/b.c"]),
    ({".clang-tidy": "Checks: '-*'"}, [], ["a.c", "sub/b.c"]),
    ({"sub/.clang-tidy": "Checks: '-*'"}, [], ["a.c"]),
    ({".clang-tidy": "Checks: '-stringent-utf8-*'", "sub/.clang-tidy": ""}, [], ["a.c"]),
    ({}, ["--checks=-*,utf8-*"], ["sub/b.c"]),
    ({}, ["--checks=-utf8-length-in-loop"], ["a.c"]),
])
def test_choosing_checks(project, files, words, expected):
    assert [file for file, _, _ in project.write({"a.c": COMPARE, "sub/b.c": RESCAN, **files}).findings(*words)] == expected


def test_a_suppression_at_a_macros_definition(project):
    project.write({"a.h": '#define IS_YES(word) ((word) == "yes") // NOLINT(stringent-identity-*)\n'
                          '#define IS_NO(word) ((word) == "no")\n',
                   "a.c": '#include "a.h"\nint yes(char *w) { return IS_YES(w); }\nint no(char *w) { return IS_NO(w); }\n'})
    assert project.findings() == [("a.c", 3, "identity-compare")]
    assert project.tool("check", "--unused-suppressions").stderr == ""
    hosted = run(f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", "a.c", cwd=project.root).stdout
    assert hosted.count("warning:") == 1 and "a.c:3:" in hosted


@pytest.mark.parametrize("text, complaint", [
    (COMPARE.rstrip() + " // NOLINT(stringent-identity-compare, bugprone-x)", None),
    ("// NOLINTBEGIN(stringent-*)\n" + COMPARE + "// NOLINTEND(stringent-*)", None),
    ("// NOLINTNEXTLINE(stringent-static-writable)\n" + TABLE + "int n; // NOLINT", None),
    ("int n; // NOLINT(stringent-identity-compare)", "a.c:1: the suppression of stringent-identity-compare silences nothing"),
    (COMPARE.rstrip() + " // NOLINT(stringent-*,stringent-static-writeable)",
     "a.c:1: no check is called 'stringent-static-writeable'"),
])
def test_unused_suppressions(plain_project, text, complaint):
    assert plain_project.write({"a.c": text}).tool("check").returncode == 0
    done = plain_project.tool("check", "--unused-suppressions")
    assert done.returncode == bool(complaint) and (complaint or "") in done.stderr
