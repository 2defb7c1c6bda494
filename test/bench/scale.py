#!/usr/bin/env python3
"""Shows how time and memory grow: each shape of input at one size, and at ten times that."""

import argparse
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from measure import TOOL, Cost, measure

HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
LOOP = "int f@(const char *s) {\n  int n = 0;\n  for (size_t i = 0; i < strlen(s); i++)\n    n += s[i];\n  return n;\n}\n"
CHAINED = """const char *name{next}(const char *text, int at);
const char *name{number}(const char *text, int at) {{
  for (size_t i = 0; i < strlen(text); i++)
    at += name{next}(text, (int)i) == text;
  return at ? "one" : name{next}("two", at);
}}
"""
STATEMENTS = """  p = next(text, n);
  if (p == text || p == "x@") n += use(table, &n, p);
  for (size_t i = 0; i < strlen(text); i++) n += text[i];
"""
LARGE = """const char *next(const char *, int);
int use(int *, int *, const char *);
int large(const char *text, int n) {
  static int table[] = {1, 2, 3};
  const char *p;
"""
Files = Callable[[int], dict[str, str]]


class Shape(NamedTuple):
    size: int
    files: Files
    options: str = "--format json"


def repeated(part: str, before: str = "", after: str = "", also: dict[str, str] | None = None) -> Files:
    """One source, with @ in the part standing for its number."""
    return lambda size: {"a.c": HEAD + before + "".join(part.replace("@", str(n)) for n in range(size)) + after, **(also or {})}


def stale_baseline(size: int) -> dict[str, str]:
    entries = [{"file": "a.c", "check": "stringent-utf8-length-in-loop", "in": f"gone{n}", "code": f"strlen(s{n})"}
               for n in range(size)]
    return {**repeated(LOOP)(size), "base.json": json.dumps({"stringent-baseline": 1, "findings": entries})}


SHAPES = {
    "sources": Shape(500, lambda size: {f"s{n}.c": HEAD + CHAINED.format(number=n, next=(n + 1) % size) for n in range(size)}),
    "statements": Shape(500, repeated(STATEMENTS, LARGE, "  return n;\n}\n")),
    "copies": Shape(600, repeated('  char *p@ = strdup("text"); puts(p@); free(p@);\n', "void f(void) {\n", "}\n")),
    "switch": Shape(700, repeated("case @: n += strlen(s); if (n > @) break; n += s[k]; continue;\n",
                                  "int f(int k, const char *s) { int n = 0; for (;;) switch (k++) {\n",
                                  "default: return n; } }\n")),
    "else-if": Shape(300, repeated('if (!strcmp(s, "k@")) z += strlen(s); else\n',
                                   "int f(const char *s, int z) { for (int i = 0; i < z; i++) {\n", "z--; } return z; }\n")),
    **{name: Shape(2000, repeated(LOOP), f"--format {name}") for name in ("text", "json", "sarif", "github", "gitlab", "html")},
    "stale-baseline": Shape(2000, stale_baseline, "--baseline base.json"),
    "export": Shape(2000, repeated(LOOP), "--export-fixes fixes.yaml"),
    "diff": Shape(2000, repeated(LOOP), "--diff"),
    "formatted-fixes": Shape(500, repeated(LOOP, also={".clang-format": "BasedOnStyle: LLVM\n"}), "--fix"),
    "refused-fixes": Shape(300, repeated('int f@(const char *w) {\n  int strcmp = @;\n  return w == "x" && strcmp;\n}\n'),
                           "--fix --unsafe-fixes"),
}


def cost(shape: Shape, size: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        files = shape.files(size)
        for file, text in files.items():
            Path(name, file).write_text(text)
        Path(name, "compile_commands.json").write_text(json.dumps(
            [{"directory": name, "file": file, "arguments": ["cc", "-c", file]} for file in files if file.endswith(".c")]))
        # To a file, since a child starts with the memory of this process.
        return measure([TOOL, "check", "--min-impact", "low", "-o", "report", *shape.options.split()], Path(name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    for label in parser.parse_args().shapes or SHAPES:
        chosen = SHAPES[label]
        small, large = cost(chosen, chosen.size), cost(chosen, 10 * chosen.size)
        print(f"{label}, {10 * chosen.size}: {large.seconds:.2f} s ({large.seconds / small.seconds:.1f}x), "
              f"{large.megabytes:.0f} MB ({large.megabytes / small.megabytes:.1f}x)", flush=True)
