"""What users stored with 0.1.0 still works. That release wrote the baseline and began the configuration in test/release."""

import json

from support import COMPARE, ROOT

FOLDER = ROOT / "test/release"
FILES = {str(path.relative_to(FOLDER)): path.read_bytes() for path in sorted(FOLDER.rglob("*")) if path.is_file()}


def test_the_configuration_gives_the_same_findings(plain_project):
    accepted = json.loads(FILES["stringent-baseline.json"])["findings"]
    found = plain_project.write(FILES).report()["findings"]
    assert sorted((one["file"], one["check"]) for one in found) == sorted((one["file"], one["check"]) for one in accepted)


def test_the_baseline_accepts_all_of_them_and_nothing_new(plain_project):
    gate = ["--baseline", "stringent-baseline.json"]
    done = plain_project.write(FILES).tool("check", *gate)
    assert done.returncode == 0 and "stale" not in done.stderr
    assert plain_project.write({"new.c": COMPARE}).findings(*gate) == [("new.c", 1, "identity-compare")]
