"""What the benchmarks share: the built programs, and the cost of running one."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

BUILD = Path(os.environ.get("STRINGENT_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve()
LLVM = os.environ.get("STRINGENT_LLVM", "22")
TOOL = BUILD / "bin/stringent"


class Cost(NamedTuple):
    seconds: float  # of CPU time, with that of the processes that it waited for
    megabytes: float  # the peak of the largest process
    output: str


def measure(words: Sequence[str | Path], folder: Path) -> Cost:
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{words[0]} failed in {folder}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)
