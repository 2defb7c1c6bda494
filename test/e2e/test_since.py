"""--since judges an old revision as it was, or takes its findings for new."""

import pytest
from support import CALLER, COMPARE, NEW, OLD, RESCAN, WALKER, Project, run

SINCE = ["--since", "HEAD"]


def test_since_sees_a_changed_helper_and_a_renamed_file(project):
    project.write({"a.c": CALLER, "text.c": "const char *nth(const char *s, int n) { return s + n; }\n", "b.c": RESCAN})
    project.commit()
    project.git("mv", "b.c", "c.c")
    project.commands.pop()
    project.write({"text.c": WALKER, "c.c": RESCAN, "new.c": COMPARE})
    assert project.findings("--since", "main") == [("a.c", 5, "utf8-index-in-loop"), ("new.c", 1, "identity-compare")]


def test_since_in_a_shallow_clone(project, tmp_path):
    project.write(OLD).commit()
    project.write({"c.c": NEW}).commit()
    run("git", "clone", "-q", "--depth=1", project.root.as_uri(), tmp_path / "clone")
    done = Project(tmp_path / "clone").write(OLD).tool("check", "--since", "HEAD~1")
    assert done.returncode == 2 and "shallow clone" in done.stderr


@pytest.mark.parametrize("staged", [False, True])
def test_a_new_header_did_not_shadow_the_old_one(project, staged):
    project.write({"a.c": "#include <text.h>\n" + NEW, "base/text.h": ""}, ["-Ilocal", "-Ibase"]).commit()
    project.write({"local/text.h": COMPARE})
    if staged:
        project.git("add", "local")
    assert project.findings(*SINCE) == [("local/text.h", 1, "identity-compare")]


def test_a_deleted_header_still_shadowed_the_other(project):
    project.write({"a.c": "#include <text.h>\n" + NEW, "local/text.h": "", "base/text.h": COMPARE}, ["-Ilocal", "-Ibase"])
    project.commit()
    (project.root / "local/text.h").unlink()
    assert project.findings(*SINCE) == [("base/text.h", 1, "identity-compare")]


def test_a_link_may_have_led_elsewhere(project):
    project.write({"a.c": '#include "text.h"\n', "good.h": "", "bad.h": COMPARE})
    (project.root / "text.h").symlink_to("good.h")
    project.commit()
    run("ln", "-sfn", "bad.h", "text.h", cwd=project.root)
    assert project.findings(*SINCE) == [("bad.h", 1, "identity-compare")]


@pytest.mark.parametrize("committed", [False, True])
def test_a_submodule_had_its_own_old_text(project, tmp_path, committed):
    Project(tmp_path / "upstream").write({"text.h": "static const char *nth(const char *s, int n) { return s + n; }\n"}).commit()
    project.git("init", "-q")
    project.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", tmp_path / "upstream", "dep")
    project.write({"a.c": '#include "dep/text.h"\n' + CALLER + COMPARE}).commit()
    module = Project(project.root / "dep").write({"text.h": "static " + WALKER})
    if committed:
        module.commit()
    assert project.findings(*SINCE) == [("a.c", 6, "utf8-index-in-loop")]


def with_generated_header(project, ignored=True):
    project.write({"a.c": f'#include "config.h"\n#if FEATURE\n{COMPARE}#endif\n{NEW}', "README.md": "",
                   "b.c": NEW.replace("is_ok", "b"), "config.h.in": "#define FEATURE @ON@\n", "options.cmake": "set(ON 0)\n",
                   ".gitignore": "config.h\n" if ignored else ""}).commit()
    return project.write({"config.h": "#define FEATURE 1\n"})


@pytest.mark.parametrize("ignored", [True, False])
@pytest.mark.parametrize("change, lines", [
    ({"config.h.in": "#define FEATURE 1\n"}, [3, 5]),
    ({"options.cmake": "set(ON 1)\n"}, [3]),
    ({"README.md": "FEATURE", "b.c": "int b;\n"}, []),
], ids=["its template", "a build file", "neither"])
def test_what_a_generated_header_may_have_brought_is_new(project, change, lines, ignored):
    assert [line for _, line, _ in with_generated_header(project, ignored).write(change).findings(*SINCE)] == lines


def test_what_a_new_flag_brings_is_new(project):
    project.write({"a.c": f'#include "a.h"\n#ifdef ON\n{COMPARE}#endif\n{NEW}', "Makefile": "CFLAGS =\n",
                   "a.h": "#ifdef FAST\n#define ON\n#endif\n"}, ["-DFAST"]).commit()
    assert project.write({"Makefile": "CFLAGS = -DFAST\n"}).findings(*SINCE) == [("a.c", 3, "identity-compare")]


def test_a_range_starts_where_the_branches_parted(project):
    project.write({"a.c": COMPARE, "b.c": "int b;\n"}).commit()
    project.git("branch", "topic")
    project.write({"a.c": "int a;\n"}).commit()
    project.git("checkout", "-q", "topic")
    assert project.write({"b.c": RESCAN}).findings("--since", "main...HEAD") == [("b.c", 4, "utf8-length-in-loop")]


def test_a_source_that_is_moved_behind_gits_back(project):
    project.write({"a.c": COMPARE, "z.c": "int z;\n"}).commit()
    (project.root / "a.c").unlink()
    del project.commands[0]
    assert project.write({"src/b.c": COMPARE, "z.c": RESCAN}).findings("--since", "HEAD") == [("z.c", 4, "utf8-length-in-loop")]


def test_a_deleted_directory_still_shadowed_a_header(project):
    project.write({"a.c": "#include <text.h>\n" + NEW, "local/text.h": "", "base/text.h": COMPARE}, ["-Ilocal", "-Ibase"])
    project.commit().git("rm", "-rq", "local")
    assert project.findings(*SINCE) == [("base/text.h", 1, "identity-compare")]


@pytest.mark.parametrize("option", ["--assume-unchanged", "--skip-worktree"])
def test_a_change_that_git_is_told_to_overlook(project, option):
    project.write({"a.c": COMPARE}).commit().git("update-index", option, "a.c")
    assert project.write({"a.c": COMPARE + NEW}).findings(*SINCE) == [("a.c", 2, "identity-compare")]


@pytest.mark.parametrize("name, text", [(".config", "FEATURE=@"), ("make.c", 'const char *line = "#define FEATURE @";')])
def test_other_inputs_of_a_generated_header(project, name, text):
    with_generated_header(project.write({name: text.replace("@", "0")})).write({name: text.replace("@", "1")})
    assert project.findings(*SINCE) == [("a.c", 3, "identity-compare")]


def test_a_flag_that_a_changed_option_turns_on(project):
    script = "option(WITH_X x OFF)\nif(WITH_X)\n  add_definitions(-DFAST)\nendif()\nadd_definitions(-DALWAYS)\n"
    project.write({"a.c": f"#ifdef FAST\n{COMPARE}#endif\n#ifdef ALWAYS\n{NEW}#endif\n", "CMakeLists.txt": script},
                  ["-DFAST", "-DALWAYS"]).commit()
    assert project.write({"CMakeLists.txt": script.replace("OFF", "ON")}).findings(*SINCE) == [("a.c", 2, "identity-compare")]


def test_a_source_that_lay_in_the_tree_unbuilt(project):
    project.write({"a.c": COMPARE, "b.c": NEW, "Makefile": "OBJECTS = a.o\n"}).commit()
    assert project.write({"Makefile": "OBJECTS = a.o b.o\n"}).findings(*SINCE) == [("b.c", 1, "identity-compare")]


def test_a_function_that_has_moved_to_a_named_file(project):
    project.write({"a.c": RESCAN + COMPARE, "b.c": "int b;\n"}).commit()
    assert project.write({"a.c": RESCAN, "b.c": "int b;\n" + COMPARE}).findings(*SINCE, "b.c") == []
