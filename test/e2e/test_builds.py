"""The databases, toolchains and settings of real builds."""

import json
import os

import pytest
from support import COMPARE, LLVM, PLUGIN, RESCAN, ROOT, run

FOUND = [("a.c", 1, "identity-compare")]
NEEDS_ANSWER = COMPARE + "#include <answer.h>\nint answer = ANSWER;\n"


def with_command(project, command, files):
    project.write(files)
    project.commands = [{"directory": str(project.root), "file": name, "command": f"{command} -c {name}"}
                        for name in files if not name.endswith((".h", ".modulemap", ".yaml", "tidy"))]
    return project.save()


@pytest.mark.parametrize("command", [
    f"clang-cl-{LLVM} /nologo /DANSWER=1 /Iinc", "clang --driver-mode=cl /DANSWER=1 /Iinc", "CL.EXE /DANSWER=1 /Iinc",
    "aarch64-linux-gnu-gcc -nostdinc -mabi=lp64 -mgeneral-regs-only -fconserve-stack -DANSWER=1 -Iinc",
    "x86_64-linux-gnu-gcc -mtune=intel -mfpmath=sse,387 -DANSWER=1 -Iinc", "clang -g -gmodules -DANSWER=1 -Iinc",
    "rm -f a.o && ccache gcc -DANSWER=1 -Iinc", "cmake -E __run_co_compile --tidy=clang-tidy --source=a.c -- cc -DANSWER=1 -Iinc",
])
def test_commands(project, command):
    assert with_command(project, command, {"a.c": NEEDS_ANSWER, "inc/answer.h": ""}).findings() == FOUND


def test_headers_that_gcc_brings(project):
    text = (COMPARE + "#include <omp.h>\n#include <stdatomic.h>\n"
            "int f(atomic_int *n) { return atomic_load(n) + omp_get_max_threads(); }")
    assert with_command(project, "gcc -fopenmp", {"a.c": text}).findings() == FOUND


def test_a_cross_compiler_says_where_its_headers_are(project, tmp_path):
    sdk = tmp_path / "sdk"
    (sdk / "odd/place").mkdir(parents=True)
    (sdk / "odd/place/string.h").write_text("#ifdef __arm__\n#define FROM_TOOLCHAIN\n#endif\n")
    for folder in (sdk, project.root):
        (folder / "arm-none-eabi-gcc").write_text(
            f'#!/bin/sh\ntouch "$0.ran"; exec gcc -nostdinc -isystem {sdk}/odd/place "$@"\n')
        (folder / "arm-none-eabi-gcc").chmod(0o755)
    files = {"a.c": COMPARE + "#include <string.h>\n#ifndef FROM_TOOLCHAIN\n#error\n#endif\n"}
    on_path = {**os.environ, "PATH": f"{sdk}:{os.environ['PATH']}"}
    assert with_command(project, "arm-none-eabi-gcc", files).tool("check", env=on_path).returncode == 1
    # One in the checkout could be anybody's.
    assert with_command(project, "./arm-none-eabi-gcc", files).tool("check").returncode == 2
    assert not (project.root / "arm-none-eabi-gcc.ran").exists()


def test_ninja_lists_more_than_compiles(project):
    project.write({"a.c": COMPARE, "build.ninja": """\
        rule cc
          command = gcc -c $in -o $out
        rule link
          command = gcc -shared @gone.rsp -o $out
        rule scan
          command = xgettext $in -o $out
        build a.o: cc a.c
        build a.pot: scan a.c
        build liba.so: link a.o
        build all: phony liba.so
        """})
    (project.root / "compile_commands.json").write_text(run("ninja", "-t", "compdb", cwd=project.root).stdout)
    assert project.findings() == FOUND and project.report()["left_out"] == []


def test_bazel_lists_headers_under_their_sources_command(project):
    project.write({"a.cpp": '#include "a.h"\n' + COMPARE, "a.h": ""})
    project.commands = [{"directory": str(project.root), "file": name, "arguments": ["gcc", "-xc++", "-c", "a.cpp"]}
                        for name in ("a.cpp", "a.h", "/usr/include/c++/12/utility")]
    assert project.save().report()["files"]["analysed"] == 1


def test_a_comma_after_the_last_entry(project):
    project.write({"a.c": COMPARE})
    (project.root / "compile_commands.json").write_text(json.dumps(project.commands)[:-1] + ",\r\n]\r\n")
    assert project.findings() == FOUND


@pytest.mark.parametrize("named", [[], ["a.c"]])
def test_a_file_of_flags(project, named):
    project.write({"a.c": NEEDS_ANSWER, "inc/answer.h": "", "compile_flags.txt": "-Iinc\r\n-DANSWER=1\r\n"})
    (project.root / "compile_commands.json").unlink()
    assert project.findings(*named) == FOUND


def test_objective_c_modules(project):
    files = {"a.m": COMPARE + "@import Words;\nint n(void) { return words(); }\n", "Words/words.h": "int words(void);",
             "Words/module.modulemap": 'module Words { header "words.h" }'}
    assert with_command(project, "clang -fmodules -fmodules-cache-path=cache -IWords",
                        files).findings() == [("a.m", *FOUND[0][1:])]
    assert not (project.root / "cache").exists()


def test_cxx_modules_once_they_are_built(project):
    files = {"words.cppm": "export module words;\nexport int words() { return 1; }\n",
             "a.cpp": "import words;\n" + COMPARE + "int n() { return words(); }\n"}
    with_command(project, f"clang++-{LLVM} -std=c++20 -fmodule-file=words=words.pcm", files)
    done = project.tool("check")
    assert done.returncode == 2 and done.stderr.count("C++20 modules must have been built first") == 1
    run(f"clang++-{LLVM}", "-std=c++20", "--precompile", "words.cppm", "-o", "words.pcm", cwd=project.root)
    assert project.findings() == [("a.cpp", 2, "identity-compare")]


@pytest.mark.parametrize("files, words", [
    ({}, ["--extra-arg=-DANSWER=1", "--remove-arg=-DVENDOR_*"]),
    ({"stringent.yaml": "extra-args: [-D, ANSWER=1]\nremove-args: '-D VENDOR_SDK=?'"}, []),
    ({".clang-tidy": "ExtraArgsBefore: [-DANSWER=1]\nExtraArgs: [-UVENDOR_SDK]"}, []),
])
def test_changing_the_commands(project, files, words):
    text = COMPARE + "#if defined VENDOR_SDK || !defined KEPT || !ANSWER\n#error\n#endif\n"
    with_command(project, "gcc -DVENDOR_SDK=3 -DKEPT", {"a.c": text})
    assert project.tool("check").returncode == 2
    assert project.write(files).findings(*words) == FOUND


def test_each_cause_of_failure_is_told_once_with_its_cure(project):
    project.write({**{f"g{n}.c": '#include "gen/version.h"\n' for n in range(7)}, "m.c": '#include "missing.h"\n',
                   "build.ninja": "build gen/version.h | x: CUSTOM version.in\n",
                   "a.c": "int gains[] = {1, 2};\nint gain(int n) { return gains[n]; }\n"})
    done = project.tool("check", "--format", "github")
    assert done.returncode == 2 and done.stderr.count("file not found") == 2 and "7 sources (g0.c" in done.stderr
    assert "run `ninja gen/version.h` first" in done.stderr
    assert "withheld, since they need every source: 1 of stringent-static-writable" in done.stderr
    assert "::error file=m.c,title=stringent::m.c could not be analysed: 'missing.h' file not found" in done.stdout
    [invocation] = json.loads(project.tool("check", "--format", "sarif").stdout)["runs"][0]["invocations"]
    assert len(invocation["toolExecutionNotifications"]) == 8


def test_a_source_that_is_excluded_or_not_named_may_fail(project):
    project.write({"a.c": COMPARE, "win/b.c": "#include <windows.h>\n"})
    assert project.tool("check", "a.c").returncode == 1
    done = project.write({"stringent.yaml": "exclude: win"}).tool("check", "--write-baseline", "base.json")
    assert done.returncode == 0 and "going on without win/b.c" in done.stderr
    assert project.tool("check", "--baseline", "base.json").returncode == 0


@pytest.mark.parametrize("own_tidy, expected", [
    ("", {"utf8-length-in-loop"}),
    (f"set(CMAKE_C_CLANG_TIDY clang-tidy-{LLVM} -checks=misc-redundant-expression)",
     {"utf8-length-in-loop", "sizeof-expression", "redundant-expression"}),
])
def test_cmake_keeps_the_projects_choices(project, own_tidy, expected):
    project.write({"a.c": COMPARE + RESCAN + "int f(int n) { return sizeof(sizeof(int)) + (n == n); }\n",
                   ".clang-tidy": "Checks: 'bugprone-sizeof-expression,-stringent-identity-*'", "CMakeLists.txt": f"""\
        cmake_minimum_required(VERSION 3.20)
        project(demo C)
        {own_tidy}
        set(STRINGENT_PLUGIN {PLUGIN})
        set(STRINGENT_CLANG_TIDY clang-tidy-{LLVM})
        include({ROOT}/integrations/Stringent.cmake)
        add_library(demo a.c)
        stringent_check(demo)
        """})
    run("cmake", "-G", "Ninja", "-B", "out", cwd=project.root)
    printed = run("cmake", "--build", "out", cwd=project.root).stdout
    names = ["utf8-length-in-loop", "identity-compare", "sizeof-expression", "redundant-expression"]
    assert {name for name in names if f"{name}]" in printed} == expected
