#!/usr/bin/env python3
"""Shows how time and memory grow with the number of sources, and with the size of one function."""

import json
import tempfile
from pathlib import Path

from measure import TOOL, measure

SOURCE = """#include <string.h>
const char *name{next}(const char *text, int at);
const char *name{number}(const char *text, int at) {{
  for (size_t i = 0; i < strlen(text); i++)
    at += name{next}(text, (int)i) == text;
  return at ? "one" : name{next}("two", at);
}}
"""
STATEMENTS = """  p = next(text, n);
  if (p == text || p == "x{number}") n += use(table, &n, p);
  for (size_t i = 0; i < strlen(text); i++) n += text[i];
"""
HEAD = """#include <string.h>
const char *next(const char *, int);
int use(int *, int *, const char *);
int large(const char *text, int n) {
  static int table[] = {1, 2, 3};
  const char *p;
"""


def time_project(label: str, files: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in files.items():
            (folder / file).write_text(text)
        (folder / "compile_commands.json").write_text(
            json.dumps([{"directory": name, "file": file, "arguments": ["cc", "-c", file]} for file in files]))
        cold, warm = (measure([TOOL, "check", "--format", "json"], folder) for _ in range(2))
    print(f"{label}: cold {cold.seconds:.2f} s, {cold.megabytes:.0f} MB; warm {warm.seconds:.2f} s", flush=True)


if __name__ == "__main__":
    for count in (500, 5000):
        time_project(f"{count} sources", {f"s{n}.c": SOURCE.format(number=n, next=(n + 1) % count) for n in range(count)})
    for count in (500, 5000):
        body = "".join(STATEMENTS.format(number=n) for n in range(count))
        time_project(f"{3 * count} statements", {"large.c": HEAD + body + "  return n;\n}\n"})
