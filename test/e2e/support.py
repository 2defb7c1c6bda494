"""Scratch projects, and the built programs run on them."""

import functools
import json
import os
import shlex
import shutil
import subprocess
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("STRINGENT_BUILD", ROOT / "build"))
LLVM = os.environ.get("STRINGENT_LLVM", "22")
TOOL = BUILD / "bin/stringent"
PLUGIN = BUILD / "lib/libstringent.so"
SERVER = BUILD / "bin/stringent-clangd"
SOURCES = {".c", ".cpp", ".m", ".mm"}

LONG = '"a literal that does not fit a small buffer"'
CXX = '#include <string>\nstd::string text; volatile bool sink;\n'
COMPARE = 'int is_yes(const char *word) { return word == "yes"; }\n'
RESCAN = """\
#include <string.h>
int count_spaces(const char *text) {
  int spaces = 0;
  for (size_t i = 0; i < strlen(text); i++)
    spaces += text[i] == ' ';
  return spaces;
}
"""
NEW = 'int is_ok(const char *word) { return word == "yes"; }\n'
OLD = {"a.c": RESCAN + COMPARE, "b.c": COMPARE.replace("is_yes", "other")}
WALKER = """\
const char *nth(const char *s, int n) {
  while (n-- > 0)
    for (++s; (*s & 0xC0) == 0x80;)
      ++s;
  return s;
}
"""
CALLER = """\
const char *nth(const char *s, int n);
int sum(const char *text, int size) {
  int total = 0;
  for (int i = 0; i < size; i++)
    total += *nth(text, i);
  return total;
}
"""


def run(*words, cwd=None, check=True, **options):
    done = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, text=True,
                          errors="backslashreplace", stdin=subprocess.DEVNULL, timeout=600, **options)
    assert not check or done.returncode == 0, f"{words}: {done.stdout}{done.stderr}"
    return done


@functools.cache
def library(name):
    """The compile flags and the link flags for a pkg-config name, or for gnustep, jni or wx."""
    def words(*command):
        return shlex.split(run(*command).stdout)
    if name == "gnustep":
        flags = [flag for flag in words("gnustep-config", "--objc-flags") if flag not in ("-MMD", "-MP")]
        return ([*flags, "-fobjc-runtime=gcc", "-idirafter", *words("gcc", "-print-file-name=include")],
                words("gnustep-config", "--base-libs"))
    if name == "wx":
        return words("wx-config", "--cxxflags"), words("wx-config", "--libs", "base")
    if name == "jni":
        include = Path(shutil.which("javac")).resolve().parents[1] / "include"
        return [f"-I{include}", f"-I{include}/linux"], []
    return words("pkg-config", "--cflags", name), words("pkg-config", "--libs", name)


class Project:
    """A folder of sources with a compilation database."""

    def __init__(self, root):
        self.root = root
        self.commands = []
        self.libraries = []
        root.mkdir(exist_ok=True, parents=True)

    def write(self, files, flags=(), uses=()):
        """Writes the files, and lists the new sources among them in the database."""
        flags = [*(flag for name in uses for flag in library(name)[0]), *flags]
        self.libraries += [flag for name in uses for flag in library(name)[1]] + [f for f in flags if f[:2] == "-l"]
        for name, text in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
            if path.suffix in SOURCES and all(entry["file"] != name for entry in self.commands):
                cxx = path.suffix in (".cpp", ".mm")
                standard = "-std=c++17" if cxx else "-std=c17" if path.suffix == ".c" else "-std=gnu11"
                own = [f for f in flags if f[:2] != "-l" and (not f.startswith("-std=") or ("++" in f) == cxx)]
                self.commands.append({"directory": str(self.root), "file": name, "arguments": [
                    f"clang++-{LLVM}" if cxx else f"clang-{LLVM}", standard, "-fPIC", *own, "-c", name, "-o", name + ".o"]})
        return self.save()

    def save(self):
        (self.root / "compile_commands.json").write_text(json.dumps(self.commands))
        return self

    def read(self, name):
        return (self.root / name).read_bytes().decode(errors="surrogateescape")

    def tool(self, *words, **options):
        return run(TOOL, *words, cwd=self.root, check=False, **options)

    def report(self, *words, **options):
        done = self.tool("check", "--format", "json", *words, **options)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)

    def fix(self, *words):
        """Applies fixes, none of which may be refused, and returns the findings that remain."""
        done = self.tool("check", "--format", "json", "--fix", *words)
        assert done.returncode in (0, 1) and "not applied" not in done.stderr, done.stderr
        return json.loads(done.stdout)["findings"]

    def findings(self, *words):
        return [(f["file"], f["line"], f["check"].removeprefix("stringent-")) for f in self.report(*words)["findings"]]

    def compile(self, *flags):
        for entry in self.commands:
            run(*entry["arguments"], *flags, cwd=self.root)
        return [entry["file"] + ".o" for entry in self.commands]

    def execute(self, *flags):
        """Builds and runs the program: its exit status and its output."""
        run(f"clang++-{LLVM}", *self.compile(*flags), *self.libraries, "-pthread", "-o", "program", cwd=self.root)
        done = run("./program", cwd=self.root, check=False)
        return done.returncode, done.stdout

    def git(self, *words):
        return run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *words, cwd=self.root)

    def commit(self):
        self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-qm", "state")
        return self
