"""What is hidden, what is grouped, and what a profile changes."""

import pytest
from support import COMPARE, CXX, LLVM, LONG, PLUGIN, RESCAN, run

TABLE = "static int gains[] = {1, 2, 4};\nint gain(int n) { return gains[n]; }\n"
FED = CXX + "bool is(const std::string &name) { return name == text; }\n" + "".join(
    f"bool f{n}() {{ return is({LONG}); }}\n" for n in range(3))


def test_low_findings_are_counted_and_shown_on_request(plain_project):
    done = plain_project.write({"a.c": TABLE}).tool("check", "--fix")
    assert done.returncode == 0 and "not shown: 1 finding of low impact" in done.stdout and plain_project.read("a.c") == TABLE
    assert plain_project.report()["hidden"] == {"known": 0, "low": 1, "medium": 0}
    assert "warning" not in run(f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", "a.c",
                                cwd=plain_project.root).stdout
    for option in ("--min-impact=low", "--fail-on=low"):
        assert plain_project.tool("check", option).returncode == 1


def test_a_baseline_takes_what_is_hidden_by_default(plain_project):
    plain_project.write({"a.c": TABLE}).tool("check", "--write-baseline", "base.json")
    for words in ([], ["--fail-on=low"]):
        done = plain_project.tool("check", "--baseline", "base.json", *words)
        assert (done.returncode, done.stderr) == (0, "")


def test_the_text_gives_impacts_worst_first_and_quotes_a_line_twice_at_most(project):
    printed = project.write({"a.c": TABLE + RESCAN + COMPARE}).tool("check").stdout
    assert [line.split(": ")[2] for line in printed.splitlines() if ": warning: " in line] == ["high impact", "medium impact",
                                                                                               "low impact"]
    assert printed.count("for (size_t i") == 1 and printed.count("int is_yes") == 2


def test_one_cause_is_shown_once(project):
    findings = project.write({"a.cpp": FED + COMPARE}).report()["findings"]
    assert len(findings) == 4 and len({f["cause"] for f in findings}) == 2
    printed = project.tool("check", "--format", "github").stdout
    assert [line.split()[0] for line in printed.splitlines() if line.startswith("::")] == ["::error", "::warning"]
    assert printed.count("warning: medium") == 1 and "the same cause gives 3 findings; also at a.cpp:5, a.cpp:6" in printed


@pytest.mark.parametrize("listed", ["{root}/src/a.cpp", "src/a.cpp", "/another/checkout/src/a.cpp"])
def test_a_profile_ranks_costs_and_never_a_wrong_result(project, listed):
    project.write({"src/a.cpp": FED + COMPARE})
    record = f"TN:\r\nSF:{listed.format(root=project.root)}\r\nDA:4,2100000,checksum\r\nDA:5,3\r\nDA:7,0\r\nend_of_record\r\n"
    findings = project.write({"run.info": record * 2}).report("--profile", "run.info")["findings"]
    assert [(f["runs"], f["impact"]) for f in findings] == [(4200000, "high"), (6, "low"), (None, "medium"), (0, "high")]
    assert findings[0]["message"].endswith("measured: 4.2 million times, 181 MB")


@pytest.mark.parametrize("text, error", [
    ("{}", "run.info is not an lcov tracefile"),
    ("SF:a.c\nDA:one,2\n", "run.info:2:"),
    ("SF:/elsewhere/b.c\nDA:1,2\nend_of_record\n", "none of this project's sources"),
])
def test_a_bad_profile(project, text, error):
    done = project.write({"a.c": COMPARE, "run.info": text}).tool("check", "--profile", "run.info")
    assert done.returncode == 2 and error in done.stderr


def test_a_profile_from_gcov(project):
    project.write({"a.cpp": CXX + f"void step() {{\n  std::string s = {LONG};\n  sink = s == text;\n}}\n"
                                  "int main(int count, char **) { for (int i = 0; i < 2000 * count; i++) step(); }\n"})
    run("g++", "--coverage", "a.cpp", "-o", "a", cwd=project.root)
    run("./a", cwd=project.root)
    run("lcov", "--capture", "--directory", ".", "--output-file", "run.info", cwd=project.root)
    assert [f["runs"] for f in project.report("--profile", "run.info")["findings"]] == [2000]
