"""The cache answers only while nothing that a parse depends on has changed."""

import json
import os
import random
import resource
import shutil

from support import CALLER, COMPARE, WALKER, Project, run

OPTIONAL = f"#ifdef FEATURE\n{COMPARE}#endif\n"


def test_only_what_changed_is_parsed(project):
    project.write({"a.c": '#include "x.h"\n' + CALLER, "text.c": WALKER, "second/x.h": "\n", "first/y.h": ""},
                  ["-Ifirst", "-Isecond"])
    assert [project.report()["files"]["analysed"] for _ in range(2)] == [2, 0]
    for change, count in [({"second/x.h": COMPARE}, 2), ({"first/x.h": "\n"}, 1),
                          ({"text.c": "const char *nth(const char *s, int n) { return s + n; }\n"}, 0)]:
        report = project.write(change).report()
        assert (report["files"]["analysed"], len(report["findings"])) == (1, count)


def test_another_checkout_can_use_the_cache(project, tmp_path):
    project.write({"a.c": COMPARE, "inc/x.h": ""}, [f"-I{project.root}/inc"]).report()
    shutil.copytree(project.root, tmp_path / "copy")
    copy = Project(tmp_path / "copy")
    copy.commands = json.loads(json.dumps(project.commands).replace(str(project.root), str(copy.root)))
    assert copy.save().report()["files"]["cached"] == 1


def test_a_damaged_entry_is_a_miss_and_other_files_are_safe(project):
    project.write({"a.c": COMPARE}).report("--cache-dir", ".")
    [entry] = project.root.glob("*.stringent-entry")
    entry.write_bytes(entry.read_bytes()[:-9] + b"123456789")
    report = project.report("--cache-dir", ".")
    assert (report["files"]["analysed"], len(report["findings"])) == (1, 1)
    assert {path.name for path in project.root.iterdir()} == {entry.name, "a.c", "compile_commands.json", "stringent.yaml"}


def test_random_edits_leave_the_cache_right(project):
    include = '#include <string.h>\n#include "shared.h"\n'
    versions = {
        "shared.h": ["", "static inline " + COMPARE, "static int big[100];\n#define USE big[0]\n"],
        "a.c": [include, include + CALLER, include + "#ifdef USE\nint a(void) { return USE; }\n#endif\n"],
        "b.c": [include, include + COMPARE.replace("yes", "no"), include + "#ifdef USE\nint b(void) { return USE; }\n#endif\n"],
        "c.c": [include, include + WALKER, WALKER],
    }
    chance = random.Random(5)
    project.write({name: texts[0] for name, texts in versions.items()})
    seen = set()
    for _ in range(40):
        name = chance.choice(sorted(versions))
        cached = project.write({name: chance.choice(versions[name])}).report("-j", chance.choice("12"))["findings"]
        assert cached == project.report("--no-cache", "--full-parse")["findings"]
        seen |= {f["check"] for f in cached}
    assert len(seen) >= 2


def test_a_configuration_file_of_the_compiler(project):
    assert project.write({"a.c": OPTIONAL, "flags.cfg": "-O2"}, ["--config=./flags.cfg"]).findings() == []
    assert len(project.write({"flags.cfg": "-DFEATURE"}).findings()) == 1


def test_a_search_path_in_the_environment(project):
    project.write({"a.mm": "#include <o.h>\n" + OPTIONAL, "x/o.h": "", "y/o.h": "#define FEATURE\n"})
    assert [project.tool("check", env={**os.environ, "OBJCPLUS_INCLUDE_PATH": path}).returncode for path in "xy"] == [0, 1]


def test_a_header_that_appears_in_one_targets_own_directory(project):
    for name in "abc":
        (project.root / f"{name}.p").mkdir()
        project.write({f"{name}.c": "#include <config.h>\n#include <string.h>\n" + OPTIONAL, "inc/config.h": "#pragma once\n"},
                      [f"-I{name}.p", "-Iinc"])
    assert project.findings() == []
    assert project.write({"c.p/config.h": "#define FEATURE\n"}).findings() == [("c.c", 4, "identity-compare")]


def test_a_submodule_that_becomes_the_projects_own(project):
    assert project.write({"a.c": "int a;\n", "lib/b.c": COMPARE, "lib/.git": "gitdir: x"}).findings() == []
    (project.root / "lib/.git").unlink()
    assert len(project.findings()) == 1


def test_a_link_that_leads_to_another_copy(project):
    project.write({"a.c": '#include "text.h"\n', "old/text.h": COMPARE, "new/text.h": COMPARE,
                   "stringent.yaml": "exclude: [old]"})
    for target, count in [("old", 0), ("new", 1)]:
        run("ln", "-sfn", f"{target}/text.h", "text.h", cwd=project.root)
        assert len(project.findings()) == count


def test_git_ignores_it_even_if_the_disk_was_full_at_first(project):
    project.write({"a.c": COMPARE}).commit()
    project.tool("check", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    project.tool("check")
    assert project.git("status", "--porcelain").stdout == ""
