#!/usr/bin/env python3
"""Times an edit of a source until its diagnostics arrive, in stringent-clangd and in stock clangd."""

import statistics
import sys
import time
from pathlib import Path

from lsp import Editor
from measure import BUILD, LLVM

EDITS = 9


def edit_time(editor: Editor, text: str, number: int) -> float:
    start = time.perf_counter()
    editor.show(f"{text}\nint edit{number};\n")
    return time.perf_counter() - start


if __name__ == "__main__":
    source = Path(sys.argv[1]).resolve()
    text = source.read_text()
    with Editor(f"clangd-{LLVM}", source) as stock, Editor(BUILD / "bin/stringent-clangd", source) as ours:
        times = [(edit_time(stock, text, n), edit_time(ours, text, n)) for n in range(EDITS + 1)][1:]
    theirs, own = (statistics.median(column) for column in zip(*times))
    print(f"{source.name}: clangd {theirs:.2f} s, stringent-clangd {own:.2f} s ({own / theirs - 1:+.0%})")
