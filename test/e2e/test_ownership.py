"""Whose files are whose, and the account that a run gives of each."""

import json
import shutil

import pytest
from support import COMPARE, RESCAN, TOOL, run

CLEAN = "int helper(void) { return 1; }\n"


def lay_out(top, files, database, sources):
    """Writes the files under top, and in one directory a database that lists those sources."""
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    (top / database).mkdir(exist_ok=True)
    (top / database / "compile_commands.json").write_text(json.dumps(
        [{"directory": str(top / database), "file": name, "arguments": ["gcc", "-c", name]} for name in sources]))
    return top / database


def account(folder, *words):
    """The files with findings, and the reasons for those that were left out."""
    report = json.loads(run(TOOL, "check", "--format", "json", *words, cwd=folder, check=False).stdout)
    return ([f["file"].split("/")[-1] for f in report["findings"]],
            {one["file"].split("/")[-1]: one["reason"] for one in report["left_out"]})


@pytest.mark.parametrize("mark", [".git/HEAD", "stringent.yaml", "README"])
def test_a_database_among_the_sources(tmp_path, mark):
    folder = lay_out(tmp_path, {mark: "", "src/a.c": COMPARE, "lib/b.c": RESCAN}, "src", ["a.c", "../lib/b.c"])
    assert account(folder) == (["b.c", "a.c"], {})


@pytest.mark.parametrize("database", ["app", "build"])
@pytest.mark.parametrize("marks", [["app/.git/HEAD"], ["app/stringent.yaml"]])
def test_one_source_from_elsewhere(tmp_path, marks, database):
    folder = lay_out(tmp_path, {**dict.fromkeys(marks, ""), "app/a.c": COMPARE, "vendor/b.c": RESCAN}, database,
                     ["../app/a.c", "../vendor/b.c"])
    assert account(folder, "--fix") == (["a.c"], {"b.c": "outside the project"})
    assert (tmp_path / "vendor/b.c").read_text() == RESCAN


def test_a_repository_below_another_is_a_project_of_its_own(tmp_path):
    folder = lay_out(tmp_path, {".git/HEAD": "", "app/.git/HEAD": "", "app/a.c": COMPARE, "b.c": CLEAN}, "app",
                     ["a.c", "../b.c"])
    assert account(folder) == (["a.c"], {"b.c": "outside the project"})


def test_repositories_in_a_plain_folder_are_all_reported_on(tmp_path):
    folder = lay_out(tmp_path, {"x/.git/HEAD": "", "x/a.c": COMPARE, "y/.git/HEAD": "", "y/b.c": RESCAN}, ".",
                     ["x/a.c", "y/b.c"])
    assert account(folder) == (["a.c", "b.c"], {})


def test_cmake_says_which_sources_are_the_projects(tmp_path):
    lay_out(tmp_path, {"app/a.c": COMPARE, "lib/b.c": RESCAN, "lib/c.c": CLEAN, "lib/CMakeLists.txt": "add_library(l b.c c.c)",
                       "app/CMakeLists.txt": "project(x C)\nadd_library(x a.c)\nadd_subdirectory(../lib l)"}, "out", [])
    run("cmake", "../app", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", cwd=tmp_path / "out")
    assert account(tmp_path / "out") == (["a.c"], {"b.c": "outside the project", "c.c": "outside the project"})


def test_each_source_that_is_left_out_is_counted(tmp_path):
    folder = lay_out(tmp_path, {"stringent.yaml": "exclude: [old]", "a.c": CLEAN, "old/b.c": COMPARE, "old/c.c": COMPARE,
                                "build/d.c": COMPARE, "dep/.git": "", "dep/e.c": COMPARE, "f.S": ""}, "build",
                     ["../a.c", "../old/b.c", "../old/c.c", "d.c", "../dep/e.c", "../f.S"])
    assert run(TOOL, "check", cwd=folder.parent).stdout == (
        "no findings in 1 source\n"
        "not reported on: 2 sources excluded\n"
        "not reported on: 1 source generated (build/d.c)\n"
        "not reported on: 1 source in a submodule (dep/e.c)\n"
        "not reported on: 1 source in another language (f.S)\n")


def test_tracked_sources_are_not_generated_whatever_their_directory_is_called(project):
    folder = lay_out(project.root, {"a.c": CLEAN, "build/b.c": COMPARE}, "build", ["../a.c", "b.c"])
    project.commit()
    assert account(folder) == (["b.c"], {})


@pytest.mark.parametrize("mark", [".git/HEAD", "README"])
@pytest.mark.parametrize("database", [".", "build"])
def test_the_database_of_another_checkout_is_refused(tmp_path, mark, database):
    lay_out(tmp_path / "one", {mark: "", "src/a.c": RESCAN}, database, [str(tmp_path / "one/src/a.c")])
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    done = run(TOOL, "check", "--fix", cwd=tmp_path / "two", check=False)
    assert done.returncode == 2 and f"not their copies in {tmp_path}/two" in done.stderr
    assert (tmp_path / "one/src/a.c").read_text() == RESCAN


def test_a_worktree_inside_its_repository_needs_its_own_database(tmp_path):
    lay_out(tmp_path, {".git/HEAD": "", "a.c": RESCAN, "topic/.git": "", "topic/a.c": RESCAN}, ".", ["a.c"])
    assert "not their copies" in run(TOOL, "check", "-p", "..", cwd=tmp_path / "topic", check=False).stderr


@pytest.mark.parametrize("files, named, status, message", [
    ({"new/b.c": COMPARE, "new/b.h": ""}, "new", 1, "new/b.c is not in the compilation database"),
    ({"new/b.h": COMPARE}, "new", 2, "nothing in new is compiled"),
    ({"b.h": COMPARE}, "b.h", 0, "b.h was not checked"),
    ({"b.c": COMPARE}, ".", 0, "1 file in . (b.c)"),
    ({"stringent.yaml": "exclude: [a.c]"}, "a.c", 0, "a.c is not reported on, because it is excluded"),
])
def test_what_is_named_and_not_read_is_said(tmp_path, files, named, status, message):
    done = run(TOOL, "check", named, cwd=lay_out(tmp_path, {"a.c": CLEAN, **files}, ".", ["a.c"]), check=False)
    assert done.returncode == status and message in done.stderr


def test_a_project_that_is_built_in_place_is_no_build_directory(tmp_path):
    folder = lay_out(tmp_path, {"app/.git/HEAD": "", "app/CMakeCache.txt": "", "app/a.c": COMPARE}, "app", ["a.c"])
    assert account(folder) == (["a.c"], {})


def test_a_copy_whose_sources_have_moved_needs_its_own_database(tmp_path):
    lay_out(tmp_path, {"one/.git/HEAD": "", "one/a.c": RESCAN, "two/.git/HEAD": "", "two/src/a.c": RESCAN}, "two", ["../one/a.c"])
    assert "not their copies" in run(TOOL, "check", "--fix", cwd=tmp_path / "two", check=False).stderr
    assert (tmp_path / "one/a.c").read_text() == RESCAN


def test_a_nested_configuration_may_hold_every_source(tmp_path):
    folder = lay_out(tmp_path, {"stringent.yaml": "exclude: [src/old]", "src/stringent.yaml": "", "src/old/b.c": RESCAN,
                                "src/a.c": '#include "../a.h"', "a.h": COMPARE}, ".", ["src/a.c", "src/old/b.c"])
    assert account(folder) == (["a.h"], {"b.c": "excluded"})
