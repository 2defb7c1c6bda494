"""Options, configuration, exit status and bad input."""

import json

import pytest
from support import CALLER, COMPARE, PLUGIN, RESCAN, ROOT, TOOL, WALKER, run


def test_example_shows_four_kinds():
    done = run(TOOL, "check", "-p", "example", "--no-cache", "--format", "json", cwd=ROOT, check=False)
    assert done.returncode == 1
    assert {f["check"].split("-")[1] for f in json.loads(done.stdout)["findings"]} == {
        "utf8", "identity", "literal", "static"}


def test_text_report_reads_like_clang(project):
    done = project.write({"a.c": RESCAN}).tool("check")
    assert done.stdout.startswith(
        "a.c:4:26: warning: medium impact: 'strlen' rescans 'text' on every iteration, so this loop is quadratic in its"
        " length [stringent-utf8-length-in-loop]\n"
        "    4 |   for (size_t i = 0; i < strlen(text); i++)\n"
        "      |                          ^~~~~~~~~~~~\n")
    assert done.stdout.endswith("1 finding in 1 source; 1 safe fix and 0 unsafe\nnext: stringent check --fix\n")


@pytest.mark.parametrize("flags", [["--"], ["--", "-DUNUSED"]])
def test_next_step_keeps_compiler_flags_last(project, flags):
    done = project.write({"a.c": RESCAN}).tool("check", "a.c", *flags)
    assert done.stdout.endswith(f"next: stringent check a.c --fix {' '.join(flags)}\n")


def test_every_check_has_a_page(project):
    names = [line.split()[0] for line in project.tool("list").stdout.splitlines()]
    assert sorted(names) == sorted(f"stringent-{page.stem}" for page in (ROOT / "docs/checks").glob("*.md"))
    assert all(project.tool("explain", name).stdout.startswith(f"# {name}\n") for name in names)


def test_help_shows_only_our_options(project):
    assert "--fail-on" in project.tool("check", "--help").stdout
    assert len(project.tool("--help").stdout.splitlines()) < 35
    assert project.tool("--version").stdout.startswith("stringent 0.")
    assert project.tool("--print-plugin").stdout == f"{PLUGIN.resolve()}\n"


def test_a_broken_source_costs_only_itself(project):
    done = project.write({"a.c": COMPARE, "b.c": "int broken(\n"}).tool("check", "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, len(report["findings"])) == (2, 1)
    assert report["files"] == {"analysed": 1, "cached": 0, "failed": 1}
    assert "b.c could not be analysed" in done.stderr


def test_a_source_that_never_ends_is_given_up(project):
    project.write({"a.c": COMPARE, "b.cpp": """
        constexpr long spin(long n) { return n == 0 ? 1 : spin(n - 1) + spin(n - 1); }
        static_assert(spin(60) > 0);
        """}, ["-fconstexpr-steps=2147483647"])
    done = project.tool("check", "--time-limit", "1")
    assert done.returncode == 2 and "a.c:1" in done.stdout
    assert "b.cpp could not be analysed: it took longer than the time limit" in done.stderr


@pytest.mark.parametrize("configuration, options, expected", [
    (None, [], {"identity", "utf8"}),
    ("Checks: '-*,bugprone-*'", [], {"identity", "utf8"}),
    ("Checks: 'bugprone-*,-stringent-utf8-*'", [], {"identity"}),
    ("Checks: ['-*', 'stringent-utf8-*']", [], {"utf8"}),
    ("\ufeffChecks: '-*,stringent-utf8-*'\r\n", ["--checks=stringent-identity-*"], {"identity", "utf8"}),
    ("AnalyzeTemporaryDtors: false\nChecks: '-stringent-utf8-*'", [], {"identity"}),
    (None, ["--checks", "-*,stringent-identity-compare"], {"identity"}),
])
def test_choice_of_checks(project, configuration, options, expected):
    project.write({"a.c": RESCAN + COMPARE, **({".clang-tidy": configuration.encode()} if configuration else {})})
    assert {check.split("-")[0] for _, _, check in project.findings(*options)} == expected


def test_nearest_clang_tidy_file_wins_or_inherits(project):
    project.write({".clang-tidy": "Checks: '-stringent-utf8-*'", "x/.clang-tidy": "Checks: '-stringent-identity-*'",
                   "y/.clang-tidy": "Checks: '-stringent-identity-*'\nInheritParentConfig: true",
                   "x/a.c": RESCAN + COMPARE, "y/a.c": RESCAN + COMPARE})
    assert project.findings() == [("x/a.c", 4, "utf8-length-in-loop")]


def test_a_broken_clang_tidy_file_that_is_not_about_us_is_ignored(project):
    done = project.write({".clang-tidy": "Checks: 'misc-*',-llvm-*", "a.c": COMPARE, "x/b.c": RESCAN}).tool("check")
    assert done.returncode == 1 and done.stderr.count("is ignored") == 1 and "2 findings" in done.stdout


def test_a_disabled_check_does_not_run(project):
    timings = project.write({"a.c": RESCAN + COMPARE}).tool("check", "--timings", "--checks=-stringent-utf8-*").stderr
    assert "stringent-identity-compare" in timings and "stringent-utf8" not in timings
    assert len(project.findings()) == 2
    assert project.report("--checks=-stringent-utf8-*")["files"]["cached"] == 1


def test_nolint(project):
    project.write({"a.c": """\
        int a(const char *w) { return w == "a"; } // NOLINT
        // NOLINTNEXTLINE(stringent-identity-*)
        int b(const char *w) { return w == "b"; }
        // NOLINTBEGIN(stringent-identity-compare)
        int c(const char *w) { return w == "c"; }
        // NOLINTEND(stringent-identity-compare)
        int d(const char *w) { return w == "d"; } // NOLINT(stringent-utf8-*)
        """})
    assert project.findings() == [("a.c", 7, "identity-compare")]


def test_impact_hides_findings_and_sets_the_status(project):
    project.write({"a.c": '#include <stdio.h>\nstatic char s[] = "text";\nvoid f(void) { puts(s); }\n'})
    assert [project.tool("check", "--fail-on", level).returncode for level in ("low", "medium")] == [1, 0]
    assert project.findings("--min-impact", "medium") == []
    project.write({"stringent.yaml": b"\xef\xbb\xbfmin-impact: medium\r\n"})
    assert project.findings() == [] and len(project.findings("--min-impact", "low")) == 1


def test_excluded_code_is_summarised_but_not_reported(project):
    project.write({"stringent.yaml": "exclude: ['**/vendor']", "vendor/text.c": WALKER + COMPARE, "a.c": CALLER,
                   "module/.git": "gitdir: elsewhere", "module/b.c": COMPARE})
    assert project.findings() == [("a.c", 5, "utf8-index-in-loop")]


def test_a_users_model_describes_a_library(project):
    assert project.write({"a.c": CALLER}).findings() == []
    project.write({"stringent.yaml": "models:\n  - {name: nth, walks: 0, offset: 1}\n"})
    assert project.findings() == [("a.c", 5, "utf8-index-in-loop")]


def test_a_run_on_one_file_knows_the_others(project):
    project.write({"a.c": CALLER, "text.c": WALKER})
    assert project.findings("a.c") == [("a.c", 5, "utf8-index-in-loop")]
    project.write({"text.c": "const char *nth(const char *s, int n) { return s + n; }\n"})
    assert project.findings("a.c") == []


def test_static_functions_of_one_name_are_kept_apart(project):
    project.write({"x/util.c": "static " + WALKER + CALLER,
                   "y/util.c": "static const char *nth(const char *s, int n) { return s + n; }\n" + CALLER})
    assert [file for file, _, _ in project.findings()] == ["x/util.c"]


def test_a_header_is_checked_through_its_sources(project):
    project.write({"a.h": "static inline " + COMPARE, "a.c": '#include "a.h"\n' + RESCAN, "x/b.c": '#include "../a.h"\n'})
    assert project.findings("a.h") == [("a.h", 1, "identity-compare")]


@pytest.mark.parametrize("files, words, cause", [
    ({}, ["check", "--no-such-option"], "Unknown command line argument"),
    ({}, [], "name a command"),
    ({}, ["check", "-p", "nowhere"], "nowhere: no such file"),
    ({}, ["check", "missing.c"], "missing.c: no such file"),
    ({"doc/x.txt": ""}, ["check", "doc"], "no source in the compilation database matches doc"),
    ({}, ["check", "--checks=-*"], "no check is enabled"),
    ({}, ["check", "--checks=stringent-identiy-*"], "no check is called 'stringent-identiy-*'"),
    ({}, ["explain", "nothing"], "no check is called"),
    ({}, ["check", "-o", "a.c"], "a.c is an input"),
    ({}, ["check", "--export-fixes", "compile_commands.json"], "is an input"),
    ({}, ["check", "--shard", "0/2", "-o", "x"], "--shard takes I/N"),
    ({"db.json": "[]"}, ["check", "-p", "db.json"], "lists no C"),
    ({"db.json": '[{"file": "a.c"'}, ["check", "-p", "db.json"], "db.json is not valid JSON"),
    ({"db.json": '[{"file": "a.c", "x": 1}]'}, ["check", "-p", "db.json"], "is not a compilation database"),
    ({"db.json": '[{"file": "a.c", "directory": "gone", "command": "cc a.c"}]'}, ["check", "-p", "db.json"],
     "gone/a.c could not be analysed: the file does not exist"),
    ({"db.json": '[{"file": "a.c", "directory": ".", "command": "cc @x.rsp a.c"}]'}, ["check", "-p", "db.json"],
     "x.rsp is missing"),
    ({"stringent.yaml": "exclude: []\nmodel: []\n"}, ["check"], "stringent.yaml:2: unknown key 'model'"),
    ({"stringent.yaml": "exclude: ['*.c']"}, ["check"], "none of these files is the project's own"),
    ({".clang-tidy": "Check: 'stringent-*'\n"}, ["check"], ".clang-tidy:1: unknown key 'Check'"),
    ({"b.json": "{}"}, ["check", "--baseline", "b.json"], "b.json is not a stringent baseline"),
    ({"b.json": '{"stringent-baseline": 1, "findings": [{"file": 3}]}'}, ["check", "--baseline", "b.json"], "finding 1"),
])
def test_bad_input_names_its_cause(project, files, words, cause):
    done = project.write({"a.c": COMPARE, **files}).tool(*words)
    assert done.returncode == 2 and cause in done.stderr
    assert project.read("a.c") == COMPARE


def test_init_keeps_what_is_there(project):
    (project.root / ".clang-tidy").write_text("Checks: 'bugprone-*'\n")
    (project.root / "CMakeLists.txt").touch()
    assert "CMAKE_EXPORT_COMPILE_COMMANDS" in project.tool("init").stdout
    assert project.read(".clang-tidy") == "Checks: 'bugprone-*'\n"
    assert len(project.write({"a.c": COMPARE}).findings()) == 1
    project.write({"stringent.yaml": "min-impact: high\n"}).tool("init")
    assert project.read("stringent.yaml") == "min-impact: high\n"
