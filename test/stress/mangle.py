#!/usr/bin/env python3
"""Cuts and mangles real sources at random, as half-typed code is, and has the editor server analyse each version.

Use a build with assertions. A crash or a hang counts only if stock clangd survives the same text.
"""

import argparse
import json
import random
import re
import sys
import threading
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "bench"))
from lsp import Editor  # noqa: E402
from measure import BUILD, LLVM  # noqa: E402

TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|\w+|->|::|[-+*/<>=!&|]=|\+\+|--|&&|\|\||\S')
PATIENCE = 60


def mangled(text: str, chance: random.Random) -> str:
    """The includes stay as they are, so that the server can keep what it has parsed of them."""
    includes = [found.end() for found in re.finditer(r"^#\s*(include|import).*\n", text[:len(text) // 2], re.M)]
    start = includes[-1] if includes else 0
    for _ in range(chance.choice([1, 3, 10, 40])):
        tokens = list(TOKEN.finditer(text, start))
        if len(tokens) < 2:
            break
        at = chance.randrange(len(tokens))
        one, near = tokens[at], chance.choice(tokens[max(0, at - 30):at + 30])
        line_end = text.find("\n", one.end()) % (len(text) + 1)
        names = [token[0] for token in tokens[max(0, at - 60):at + 60] if token[0].isidentifier()] or [""]
        begin, end, new = chance.choice([
            (one.start(), one.end(), ""), (one.start(), one.end(), near[0]), (one.start(), one.start(), near[0] + " "),
            (one.start(), line_end, ""), (one.start(), line_end, ";"), (one.start(), max(one.end(), near.end()), ""),
            *[(one.start(), one.end(), chance.choice(names) if one[0].isidentifier() else one[0])] * 6])
        text = text[:begin] + new + text[end:]
    return text[:chance.randint(start, len(text))] if chance.random() < 0.1 else text


def first_fatal(server: Path | str, source: Path, versions: list[str]) -> str | None:
    """The first text that the server does not survive."""
    with Editor(server, source, *(["--learn=false"] if isinstance(server, Path) else [])) as editor:
        for text in versions:
            watchdog = threading.Timer(PATIENCE, editor.process.kill)
            watchdog.start()
            try:
                editor.show(text)
            except (EOFError, BrokenPipeError):
                return text
            finally:
                watchdog.cancel()
    return None


def fatal_version(source: Path, rounds: int, seed: int) -> str | None:
    """The text that brings down our server and not the stock one, if there is any."""
    chance, original = random.Random(f"{seed} {source.name}"), source.read_text(errors="replace")
    fatal = first_fatal(BUILD / "bin/stringent-clangd", source, [mangled(original, chance) + " " * n for n in range(rounds)])
    return fatal if fatal is not None and first_fatal(f"clangd-{LLVM}", source, [fatal]) is None else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="each with a compile_commands.json")
    parser.add_argument("--sources", type=int, default=20, help="from each folder")
    parser.add_argument("--rounds", type=int, default=20, help="versions of each source")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    tried = failures = 0
    for folder in arguments.folders:
        entries = json.loads((folder / "compile_commands.json").read_text())
        for entry in random.Random(arguments.seed).sample(entries, min(arguments.sources, len(entries))):
            path = Path(entry["directory"], entry["file"]).resolve()
            tried += arguments.rounds
            if (killer := fatal_version(path, arguments.rounds, arguments.seed)) is not None:
                failures += 1
                (BUILD / f"fatal-{path.name}").write_text(killer)
                print(f"{path}: see {BUILD}/fatal-{path.name}", flush=True)
    print(f"{failures} crashes or hangs in {tried} versions")
    raise SystemExit(failures != 0)
