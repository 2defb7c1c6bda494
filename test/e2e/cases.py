"""Reads the labelled programs. test/cases/README.md describes them."""

import re
import shlex

from support import ROOT

CASES = sorted((ROOT / "test/cases").glob("*/*"))
MARK = re.compile(r"\s*// (expect|may): ([a-z0-9 -]*)$")
HEAD = re.compile(r"^// (about|flags|uses|run|exempts|not rewritten): (.*)$")
IMPACTS = {"low", "medium", "high"}


def case_id(path):
    return f"{path.parent.name}/{path.name}"


class Case:
    def __init__(self, path):
        self.path, self.head, self.texts = path, {}, {}
        self.expected, self.allowed, self.fixable, self.impacts = set(), set(), set(), {}
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                name = str(file.relative_to(path if path.is_dir() else path.parent))
                lines = file.read_bytes().decode(errors="surrogateescape").split("\n")
                self.texts[name] = "\n".join(self.unmark(name, n, line) for n, line in enumerate(lines, 1))

    def unmark(self, name, number, line):
        if head := HEAD.match(line):
            self.head.setdefault(head[1], []).append(head[2])
        if mark := MARK.search(line):
            words = set(mark[2].split())
            spots = {(name, number, check) for check in words - IMPACTS - {"fix"}}
            self.allowed |= spots
            self.expected |= spots if mark[1] == "expect" else set()
            self.fixable |= spots if "fix" in words else set()
            self.impacts[name, number] = words & IMPACTS or IMPACTS
        return MARK.sub("", line)

    def words(self, key):
        return shlex.split(" ".join(self.head.get(key, [])))

    def allows(self, file, line, check):
        """A `may` mark can name a whole family."""
        return (file, line, check) in self.allowed or (file, line, check.split("-")[0]) in self.allowed - self.expected

    def lay_out(self, project, texts=None):
        return project.write({name: text.encode(errors="surrogateescape") for name, text in (texts or self.texts).items()},
                             self.words("flags"), self.words("uses"))
