"""Each package, put somewhere else, does the main job."""

import os
import shutil
import sys

import pytest
from support import BUILD, LLVM, RESCAN, ROOT, run
from test_editor import Editor, codes

pytestmark = pytest.mark.xdist_group("packages")
# Only Clang has this header, so a parse shows that the package brings its own.
SOURCE = "#include <__stddef_size_t.h>\n" + RESCAN


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository with what pip and pre-commit read, and with the packages where `./dev package` leaves them."""
    root = tmp_path_factory.mktemp("stringent")
    for name in ("CMakeLists.txt", "pyproject.toml", "packaging/find_wheel.py", ".pre-commit-hooks.yaml"):
        (root / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    for words in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "all"]):
        run("git", *words, cwd=root)
    run(ROOT / "packaging/package", BUILD, root / "build/dist")
    return root


def package(clone, suffix):
    [found] = (clone / "build/dist").glob(f"*{suffix}")
    return found


def check_installation(prefix, project):
    for name in ("stringent", "stringent-clangd"):
        assert "NEEDED" not in run("readelf", "--dynamic", prefix / "bin" / name).stdout
    for name in ("share/man/man1/stringent.1", "share/bash-completion/completions/stringent",
                 "share/zsh/site-functions/_stringent", "lib/cmake/Stringent/StringentConfig.cmake",
                 "share/doc/stringent/notices/llvm", "share/doc/stringent/notices/libyaml-cpp"):
        assert (prefix / name).is_file()

    project.write({"a.c": SOURCE})
    assert "length-in-loop" in run(prefix / "bin/stringent", "check", cwd=project.root, check=False).stdout
    plugin = run(prefix / "bin/stringent", "--print-plugin").stdout.strip()
    assert plugin.startswith(str(prefix))
    assert "length-in-loop" in run(f"clang-tidy-{LLVM}", f"--load={plugin}", "--checks=-*,stringent-*", "a.c",
                                   cwd=project.root).stdout
    with Editor(prefix / "bin/stringent-clangd", project.root / "a.c") as editor:
        assert "utf8-length-in-loop" in codes(editor.show(SOURCE))

    (prefix / "lib/stringent/include/__stddef_size_t.h").write_text("#error from the package\n")
    assert "from the package" in run(prefix / "bin/stringent", "check", cwd=project.root, check=False).stderr


def test_the_archive(clone, project, tmp_path):
    (tmp_path / "a folder").mkdir()
    run("tar", "-xf", package(clone, ".tar.gz"), "-C", tmp_path / "a folder", "--strip-components=1")
    check_installation(tmp_path / "a folder", project)


def test_the_debian_package(clone, project, tmp_path):
    assert run("dpkg-deb", "--field", package(clone, ".deb"), "Depends").stdout.strip() == ""
    run("dpkg-deb", "--extract", package(clone, ".deb"), tmp_path / "moved")
    check_installation(tmp_path / "moved/usr", project)


def test_the_wheel_in_a_projects_own_environment(clone, project):
    run(sys.executable, "-m", "venv", project.root / ".venv")
    run(project.root / ".venv/bin/pip", "install", "--no-index", package(clone, ".whl"))
    check_installation(project.root / ".venv", project)


def test_the_hook_installs_the_wheel(clone, project, tmp_path):
    project.write({"a.c": SOURCE})
    run("git", "init", cwd=project.root)
    run("git", "add", "a.c", cwd=project.root)
    done = run("pre-commit", "try-repo", clone, "stringent", cwd=project.root, check=False,
               env={**os.environ, "PIP_NO_INDEX": "1", "PRE_COMMIT_HOME": str(tmp_path / "hooks"),
                    "XDG_DATA_HOME": str(tmp_path / "data")})
    assert done.returncode == 1 and "stringent-utf8-length-in-loop" in done.stdout


def test_a_clone_with_no_wheel_says_how_to_get_one(clone, tmp_path):
    done = run(sys.executable, "-B", "-c", f"import find_wheel; find_wheel.build_wheel({str(tmp_path)!r})", cwd=clone,
               check=False,
               env={**os.environ, "PYTHONPATH": "packaging", "STRINGENT_PACKAGES": str(tmp_path / "empty")})
    assert done.returncode == 1 and "./dev package" in done.stderr
