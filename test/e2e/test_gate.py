"""Adopting the gate, shards, and the commands that the manual gives for them."""

import os
import re

import pytest
import yaml
from support import CALLER, COMPARE, LLVM, NEW, OLD, PLUGIN, RESCAN, ROOT, TOOL, WALKER, run


def test_adopting_a_project(project):
    project.write(OLD).commit()
    assert project.tool("check", "--write-baseline", "base.json").returncode == 0
    gates = [["--baseline", "base.json"], ["--since", "HEAD"]]
    assert [project.tool("check", *gate).returncode for gate in gates] == [0, 0]
    project.write({"a.c": NEW + (RESCAN + COMPARE).replace(" == ", "\n      ==\t").replace("\n", "\r\n")})
    assert [project.findings(*gate) for gate in gates] == [[("a.c", 1, "identity-compare")]] * 2


def test_shards_merge_into_the_whole(project):
    project.write({**OLD, "c.c": CALLER, "d.c": WALKER})
    whole = project.tool("check", "--no-cache", "--format", "json")
    for index in "123":
        assert project.tool("check", "--no-cache", "--shard", f"{index}/3", "-o", index).returncode == 0
    merged = project.tool("merge", "3", "1", "2", "--format", "json")
    assert (merged.returncode, merged.stdout) == (1, whole.stdout) and "index-in-loop" in whole.stdout
    project.tool("check", "--shard", "2/2", "-o", "other")
    for shards, cause in [("1 2", "3/3 is missing"), ("1 1 2 3", "twice"), ("1 other", "different runs"),
                          ("a.c", "not a shard")]:
        done = project.tool("merge", *shards.split())
        assert done.returncode == 2 and cause in done.stderr
    assert "another version of d.c" in project.write({"d.c": ""}).tool("merge", "1", "2", "3").stderr


@pytest.mark.parametrize("page", ["gate", "audit"])
def test_the_manuals_commands_run(project, page):
    project.write(OLD).commit()
    project.git("update-ref", "refs/remotes/origin/main", "HEAD")
    blocks = re.findall(r"^```sh\n(.*?)^```", (ROOT / f"docs/{page}.md").read_text(), re.M | re.S)
    assert blocks
    for line in "".join(blocks).splitlines():
        done = run("bash", "-c", line, cwd=project.root, check=False,
                   env={**os.environ, "PATH": f"{TOOL.parent}:{os.environ['PATH']}"})
        assert done.returncode in ((0,) if page == "gate" else (0, 1)), line + done.stderr


def test_the_hook_runs(project):
    hook, other = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert hook["entry"] == other["entry"]
    project.write({**OLD, "a.h": ""})
    assert project.tool(*hook["entry"].split()[1:], "a.c", "a.h").returncode == 1


@pytest.mark.parametrize("plugin", [PLUGIN, "/nowhere/libstringent.so"], ids=["present", "missing"])
def test_the_cmake_function(project, plugin):
    project.write({"a.c": COMPARE, "CMakeLists.txt": f"""\
        cmake_minimum_required(VERSION 3.25)
        project(x C)
        include({ROOT}/integrations/Stringent.cmake)
        add_library(x a.c)
        stringent_check(x FAIL)
        """})
    done = run("cmake", "-B", "out", f"-DSTRINGENT_PLUGIN={plugin}", f"-DSTRINGENT_CLANG_TIDY=clang-tidy-{LLVM}",
               cwd=project.root, check=False)
    if plugin == PLUGIN:
        done = run("cmake", "--build", "out", cwd=project.root, check=False)
    assert done.returncode != 0
    assert ("stringent-identity-compare" if plugin == PLUGIN else "does not load") in done.stdout + done.stderr
