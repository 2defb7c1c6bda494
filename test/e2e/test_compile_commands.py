"""Databases as real build systems write them."""

import json

import pytest
from support import COMPARE, LLVM, Project, run

FOUND = [("a.c", 1, "identity-compare")]


def with_command(project, command, files=None):
    project.write({"a.c": COMPARE, **(files or {})})
    project.commands = [{"directory": str(project.root), "file": "a.c", "command": command}]
    return project.save()


@pytest.mark.parametrize("command", [
    "ccache distcc gcc -c a.c",
    "env LANG=C icecc gcc -c a.c",
    "gcc -fconserve-stack -fno-lifetime-dse -mno-direct-extern-access -fno-canonical-system-headers -c a.c",
    "gcc -Wall -Werror -Werror=address -Wlogical-op -pedantic-errors -c a.c",
    "gcc -fmodules-ts -fmodule-mapper=a.o.modmap -fdeps-format=p1689r5 @a.o.modmap -c a.c",
    "gcc -Wp,-MD,x.d -MD -MF y.d -MJ z.json --serialize-diagnostics w.dia -save-temps -ftime-trace -c a.c -o a.o",
    "clang -Xclang -dependency-file -Xclang x.d -Xclang -MT -Xclang x -Xclang -stats-file=s.json -c a.c",
])
def test_flags_neither_fail_nor_write(project, command):
    assert with_command(project, command).findings("--no-cache") == FOUND
    assert sorted(path.name for path in project.root.iterdir()) == ["a.c", "compile_commands.json", "stringent.yaml"]


def test_response_file(project):
    with_command(project, "gcc @flags.rsp -c a.c", {"flags.rsp": '-DON "-DTWO=1 + 1"', "a.c": f"#if ON\n{COMPARE}#endif\n"})
    assert project.findings() == [("a.c", 2, "identity-compare")]


def test_cross_compiler_sets_the_target(project):
    with_command(project, "arm-none-eabi-gcc -c a.c", {"a.c": COMPARE + "#ifndef __arm__\n#error\n#endif\n"})
    assert project.findings() == FOUND


def test_two_entries_for_one_source_are_merged(project):
    project.write({"a.c": COMPARE + '#ifdef MORE\nint is_no(const char *w) { return w == "no"; }\n#endif\n'})
    project.commands.append({**project.commands[0], "arguments": ["cc", "-DMORE", "-c", "a.c"]})
    report = project.save().report()
    assert [f["line"] for f in report["findings"]] == [1, 3] and report["files"]["analysed"] == 1


def test_precompiled_header_as_meson_writes_it(project):
    with_command(project, "gcc -include pch.h -c a.c", {"pch/pch.h": "typedef int flag;\n", "a.c": "flag" + COMPARE[3:]})
    project.commands.append({"directory": ".", "file": "pch/pch.h", "command": "gcc -x c-header -c pch/pch.h"})
    assert project.save().findings() == FOUND


@pytest.mark.parametrize("setting", ["set_target_properties(x PROPERTIES UNITY_BUILD ON)",
                                     "target_precompile_headers(x PRIVATE <string.h>)"])
@pytest.mark.parametrize("compiler", ["gcc", f"clang-{LLVM}"])
def test_cmake_project(project, setting, compiler):
    (project.root / "a.c").write_text(COMPARE)
    (project.root / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.25)\nproject(x C)\nadd_library(x a.c)\n{setting}\n")
    run("cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", f"-DCMAKE_C_COMPILER={compiler}", cwd=project.root)
    assert project.findings() == FOUND


def test_spaces_accents_and_a_byte_order_mark(tmp_path):
    project = Project(tmp_path / "mon projet 100% é").write({"src/größe datei.c": COMPARE})
    (project.root / "compile_commands.json").write_bytes(b"\xef\xbb\xbf" + json.dumps(project.commands).encode())
    assert project.findings() == [("src/größe datei.c", 1, "identity-compare")]
    assert project.findings("--fix", "--unsafe-fixes") == [] and project.report()["files"]["failed"] == 0


def test_an_unlisted_source_borrows_flags_and_says_so(project):
    (project.write({"b.c": "int b;\n"}).root / "a.c").write_text(COMPARE)
    assert project.findings("a.c") == FOUND
    assert "a.c is not in the compilation database" in project.tool("check", "a.c").stderr


@pytest.mark.parametrize("command", ["g++ --language=c++ -c a.ino", "g++ --language c++ -c a.ino", "g++ -xc++ a.ino -x none",
                                     "clang-cl /TP /c a.ino", "clang-cl /c /Tpa.ino"])
def test_a_flag_names_the_language(project, command):
    project.write({"main.c": "int b;\n", "a.ino": "namespace {}\n" + COMPARE})
    project.commands.append({"directory": str(project.root), "file": "a.ino", "command": command})
    assert project.save().findings() == [("a.ino", 2, "identity-compare")]


def test_a_macro_among_the_flags_that_write_dependencies(project):
    with_command(project, "gcc -Wp,-MMD,.a.d,-D,ON -c a.c", {"a.c": COMPARE + "#ifndef ON\n#error\n#endif\n"})
    assert project.findings() == FOUND and not (project.root / ".a.d").exists()


def test_a_language_that_a_response_file_sets(project):
    project.write({"sketch.pde": COMPARE, "flags.rsp": "-x c++"})
    project.commands.append({"directory": str(project.root), "file": "sketch.pde", "command": "g++ @flags.rsp -c sketch.pde"})
    assert project.save().findings() == [("sketch.pde", 1, "identity-compare")]
