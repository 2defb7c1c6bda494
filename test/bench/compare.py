#!/usr/bin/env python3
"""Times stringent beside clang-tidy's string and storage checks, on folders with a compile_commands.json."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from measure import BUILD, LLVM, TOOL, measure

PEER = ("-*,clang-diagnostic-string-compare,bugprone-string-constructor,bugprone-suspicious-string-compare,"
        "bugprone-throwing-static-initialization,cppcoreguidelines-interfaces-global-init,"
        "misc-definitions-in-headers,performance-faster-string-find,performance-inefficient-string-concatenation,"
        "readability-redundant-string-cstr,readability-redundant-string-init,readability-string-compare")


def compare(folder: Path, plugin: bool) -> tuple[float, float]:
    tidy = [f"run-clang-tidy-{LLVM}", "-p", ".", "-quiet", "-header-filter=.*"]
    peer = measure([*tidy, f"-checks={PEER}"], folder)
    with tempfile.TemporaryDirectory() as cache:
        check: list[str | Path] = [TOOL, "check", "-p", ".", "--format", "json", "--cache-dir", cache]
        cold, warm = measure(check, folder), measure(check, folder)
        full = measure([*check, "--full-parse"], folder)
    if any(json.loads(run.output)["findings"] != json.loads(full.output)["findings"] for run in (cold, warm)):
        raise SystemExit(f"{folder}: the cold run, the warm run and the full parse disagree")
    line = (f"{folder.name}: clang-tidy {peer.seconds:.1f} s, cold {peer.seconds / cold.seconds:.1f}x, "
            f"warm {peer.seconds / warm.seconds:.0f}x, memory {cold.megabytes / peer.megabytes:.2f}x")
    if plugin:
        loaded = measure([*tidy, f"-load={BUILD}/lib/libstringent.so", f"-checks={PEER},stringent-*"], folder)
        line += f", plugin {loaded.seconds / peer.seconds - 1:+.0%}"
    print(line, flush=True)
    return peer.seconds / cold.seconds, peer.seconds / warm.seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--plugin", action="store_true", help="also time clang-tidy with the plugin")
    arguments = parser.parse_args()
    colds, warms = zip(*(compare(folder.resolve(), arguments.plugin) for folder in arguments.folders))
    print(f"geometric mean: cold {statistics.geometric_mean(colds):.1f}x, warm {statistics.geometric_mean(warms):.0f}x")
