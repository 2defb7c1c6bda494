"""Shared headers, skipped bodies and the cache never change a result."""

import json
import random
import shutil

import pytest
from support import CALLER, COMPARE, WALKER, Project

USER = "#include <string>\n#include <sstream>\n#include <vector>\nstd::vector<std::string> names{0};\n"


def with_users(project, files):
    return project.write({**{f"user{n}.cpp": USER.format(n) for n in range(3)}, **files})


def agreed(project):
    fast = project.report("--no-cache")["findings"]
    assert fast == project.report("--no-cache", "--full-parse")["findings"]
    return fast


@pytest.mark.parametrize("source", [
    "#include <string>\nstd::vector<int> forgot;\n",
    "#include <string>\nvoid f() { std::ostringstream forgot; }\n",
    "#include <string>\nstd::vector<int> early;\n#include <vector>\n",
    "#define string 1\n#include <string>\n",
])
def test_a_shared_header_does_not_supply_what_a_source_forgot(project, source):
    done = with_users(project, {"a.cpp": source}).tool("check", "--timings")
    assert "precompiling headers" in done.stderr
    assert done.returncode == 2 and "a.cpp could not be analysed" in done.stderr


def test_a_macro_before_an_include_takes_effect(project):
    with_users(project, {"a.cpp": "#define _GLIBCXX_USE_CXX11_ABI 0\n#include <string>\n"
                                  'bool f(char c) { const std::string s = "ab"; return s.find(c) == 0; }\n'})
    assert [f["check"] for f in agreed(project)] == ["stringent-literal-heap-copy"]


def test_a_macro_of_a_header_that_is_not_included_stays_undefined(project):
    with_users(project, {"a.cpp": f"#include <string>\n#ifndef _GLIBCXX_VECTOR\n{COMPARE}#endif\n"})
    assert len(agreed(project)) == 1


def shares_throughout(project):
    timings = project.tool("check", "--no-cache", "--timings").stderr
    return "precompiling headers" in timings and "abandoned" not in timings and "alone" not in timings


def test_a_forced_header_is_shared(project):
    project.write({"config.h": '#pragma once\n#include <string.h>\n#define YES "yes"\n',
                   **{f"a{n}.c": f"#include <stdio.h>\nint is{n}(const char *w) {{ return strlen(w) && w == YES; }}\n"
                      for n in range(3)}}, ["-include", "config.h"])
    assert shares_throughout(project)
    assert len(agreed(project)) == 3


def test_a_first_header_without_a_guard_stays_out_of_the_shared_ones(project):
    project.write({"all.h": '#include "point.h"\n#include <stdio.h>\n', "point.h": "/* A place. */ struct point { int x; };\n",
                   **{f"a{n}.c": '#include "all.h"\n' for n in range(3)}})
    assert shares_throughout(project)


def test_sources_share_with_those_that_start_with_the_same_macros(project):
    sources = {f"a{n}.c": f"#define MODULE {n}\n" + "#define STRICT (1)\n" * (n % 2)
               + '#include "common.h"\n#if CHECKED\n' + COMPARE.replace("is_yes", f"is{n}") + "#endif\n" for n in range(6)}
    project.write({"common.h": "#pragma once\n#include <stdio.h>\n#ifdef STRICT\n#define CHECKED STRICT\n#endif\n", **sources})
    assert shares_throughout(project)
    assert [f["file"] for f in agreed(project)] == ["a1.c", "a3.c", "a5.c"]


def with_c_users(project, files):
    user = "#include <stdio.h>\n#include <assert.h>\n#include <errno.h>\n"
    return project.write({**{f"user{n}.c": user for n in range(3)}, **files})


@pytest.mark.parametrize("source", [
    f"#include <stdio.h>\n#ifndef EDOM\n{COMPARE}#endif\n#include <errno.h>\nint domain = EDOM;\n",
    f"#include <stdio.h>\nenum {{ EDOM }};\n{COMPARE}",
    f"#define EDOM 1\n#include <stdio.h>\n{COMPARE}",
], ids=["tested early", "a name of its own", "changed for another header"])
def test_a_macro_of_a_shared_header_is_no_reason_to_parse_alone(project, source):
    done = with_c_users(project, {"a.c": source}).tool("check", "--no-cache", "--timings")
    assert "precompiling headers" in done.stderr and "alone" not in done.stderr
    assert len(agreed(project)) == 1


def test_sources_that_one_header_keeps_from_sharing_share_the_others(project):
    start = "#include <stdio.h>\n#define NDEBUG\n#include <assert.h>\n"
    with_c_users(project, {f"a{n}.c": start + f'void a{n}(const char *w) {{ assert(w == "x"); }}\n' for n in range(3)})
    timings = project.tool("check", "--no-cache", "--timings").stderr
    assert "NDEBUG is changed" in timings and "alone" not in timings
    assert agreed(project) == []


def test_a_macro_that_reaches_a_header_through_another_takes_effect(project):
    project.write({"stringent.yaml": "", "lib/mode.h": "#pragma once\n#define MODE LEVEL\n",
                   "lib/api.h": "#pragma once\n#if MODE\n#define STRICT\n#endif\n",
                   **{f"user{n}.c": "#include <mode.h>\n#include <api.h>\n" for n in range(3)},
                   "a.c": f"#include <mode.h>\n#define LEVEL 1\n#include <api.h>\n#ifdef STRICT\n{COMPARE}#endif\n"},
                  ["-isystem", "lib"])
    assert "LEVEL is changed before" in project.tool("check", "--no-cache", "--timings").stderr
    assert len(agreed(project)) == 1


def test_templates_that_only_the_library_instantiates(project):
    with_users(project, {"a.cpp": """\
        #include <algorithm>
        #include <memory>
        #include <vector>
        template <class T> struct Box { explicit Box(T text) { flag = text == "on"; } bool flag; };
        auto box = std::make_unique<Box<const char *>>("off");
        long count(const std::vector<const char *> &all) {
          return std::count_if(all.begin(), all.end(), [](auto word) { return word == "yes"; });
        }
        """})
    assert [f["line"] for f in agreed(project)] == [4, 7]


def test_a_heavy_header_of_the_project_is_analysed_once(project):
    filler = "".join(f"inline int filler{n}(int value) {{ return value + {n}; }}\n" for n in range(12000))
    header = f'#pragma once\n{filler}inline {COMPARE}template <class T> bool no(T w) {{ return w == "no"; }}\n'
    project.write({"heavy.h": header, **{f"a{n}.cpp": '#include "heavy.h"\n' for n in range(4)},
                   "b.cpp": '#include "heavy.h"\nbool b(const char *w) { return no(w); }\n'})
    assert "precompiling headers" in project.tool("check", "--timings").stderr
    assert [f["line"] for f in agreed(project)] == [12002, 12003]
    assert project.report()["findings"] == agreed(project)


def test_only_what_changed_is_parsed(project):
    project.write({"a.c": '#include "x.h"\n' + CALLER, "text.c": WALKER, "second/x.h": "\n", "first/y.h": ""},
                  ["-Ifirst", "-Isecond"])
    assert [project.report()["files"]["analysed"] for _ in range(2)] == [2, 0]
    for change, count in [({"second/x.h": COMPARE}, 2), ({"first/x.h": "\n"}, 1),
                          ({"text.c": "const char *nth(const char *s, int n) { return s + n; }\n"}, 0)]:
        report = project.write(change).report()
        assert (report["files"]["analysed"], len(report["findings"])) == (1, count)


def test_another_checkout_can_use_the_cache(project, tmp_path):
    project.write({"a.c": COMPARE, "inc/x.h": ""}, [f"-I{project.root}/inc"]).report()
    shutil.copytree(project.root, tmp_path / "copy")
    copy = Project(tmp_path / "copy")
    copy.commands = json.loads(json.dumps(project.commands).replace(str(project.root), str(copy.root)))
    assert copy.save().report()["files"]["cached"] == 1


def test_a_damaged_entry_is_a_miss_and_other_files_are_safe(project):
    project.write({"a.c": COMPARE}).report("--cache-dir", ".")
    [entry] = project.root.glob("*.stringent-entry")
    entry.write_bytes(entry.read_bytes()[:-9] + b"123456789")
    report = project.report("--cache-dir", ".")
    assert (report["files"]["analysed"], len(report["findings"])) == (1, 1)
    assert {path.name for path in project.root.iterdir()} == {entry.name, "a.c", "compile_commands.json"}


def test_random_edits_leave_the_cache_right(project):
    include = '#include <string.h>\n#include "shared.h"\n'
    versions = {
        "shared.h": ["", "static inline " + COMPARE, "static int big[100];\n#define USE big[0]\n"],
        "a.c": [include, include + CALLER, include + "#ifdef USE\nint a(void) { return USE; }\n#endif\n"],
        "b.c": [include, include + COMPARE.replace("yes", "no"), include + "#ifdef USE\nint b(void) { return USE; }\n#endif\n"],
        "c.c": [include, include + WALKER, WALKER],
    }
    chance = random.Random(5)
    project.write({name: texts[0] for name, texts in versions.items()})
    seen = set()
    for _ in range(40):
        name = chance.choice(sorted(versions))
        cached = project.write({name: chance.choice(versions[name])}).report("-j", chance.choice("12"))["findings"]
        assert cached == project.report("--no-cache", "--full-parse")["findings"]
        seen |= {f["check"] for f in cached}
    assert len(seen) >= 2
