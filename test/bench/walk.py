#!/usr/bin/env python3
"""Shows what a walk into UTF-8 costs, and what a flagged loop costs before and after `stringent check --fix`."""

import shutil
import tempfile
from pathlib import Path

from measure import LLVM, TOOL, measure

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(Path(__file__).with_name("walk.c"), folder)
        flags = measure(["pkg-config", "--cflags", "--libs", "glib-2.0", "ruby"], folder).output.split()
        for stage in ("before", "after"):
            measure([f"clang-{LLVM}", "-O2", "walk.c", "-o", "walk", *flags], folder)
            for line in measure(["./walk"], folder).output.splitlines():
                if line.startswith("loop"):
                    print(f"{stage} the fix, {line}")
                elif stage == "before":
                    print(line)
            measure([TOOL, "check", "--fix", "--no-cache", "walk.c", "--", *flags], folder)
