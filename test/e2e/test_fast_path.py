"""Shared headers and skipped bodies never change a result."""

import json

import pytest
from generate_projects import difference
from support import COMPARE, TOOL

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
    assert "parsing shared headers" in done.stderr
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
    return "parsing shared headers" in timings and "abandoned" not in timings and "alone" not in timings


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
    assert "parsing shared headers" in done.stderr and "alone" not in done.stderr
    assert len(agreed(project)) == 1


def test_sources_that_one_header_keeps_from_sharing_share_the_others(project):
    start = "#include <stdio.h>\n#define NDEBUG\n#include <assert.h>\n"
    with_c_users(project, {f"a{n}.c": start + f'void a{n}(const char *w) {{ assert(w == "x"); }}\n' for n in range(3)})
    timings = project.tool("check", "--no-cache", "--timings").stderr
    assert "alone" not in timings
    assert agreed(project) == []


def test_a_macro_that_reaches_a_header_through_another_takes_effect(project):
    project.write({"stringent.yaml": "", "lib/mode.h": "#pragma once\n#define MODE LEVEL\n",
                   "lib/api.h": "#pragma once\n#if MODE\n#define STRICT\n#endif\n",
                   **{f"user{n}.c": "#include <mode.h>\n#include <api.h>\n" for n in range(3)},
                   "a.c": f"#include <mode.h>\n#define LEVEL 1\n#include <api.h>\n#ifdef STRICT\n{COMPARE}#endif\n"},
                  ["-isystem", "lib"])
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
    assert "parsing shared headers" in project.tool("check", "--timings").stderr
    assert [f["line"] for f in agreed(project)] == [12002, 12003]
    assert project.report()["findings"] == agreed(project)


def sharing(project, start, odd_one, files=None, flags=(), suffix=".c"):
    """Three sources begin alike, and so have their headers shared with a fourth."""
    project.write({**(files or {}), **{f"user{n}{suffix}": start for n in range(3)},
                   f"a{suffix}": odd_one}, flags)
    assert "parsing shared headers" in project.tool("check", "--no-cache", "--timings").stderr
    return [f["message"] for f in agreed(project)]


def probe(value):
    """A finding that shows the value of a constant."""
    return f'static char probe[100 + ({value})] = "text";\nint read(int n) {{ return probe[n]; }}\n'


LIBRARY = ["-isystem", "lib"]
PICK = "template <int N> struct Size { char bytes[N]; };\nSize<1> pick(long);\n"


@pytest.mark.parametrize("start, odd_one, files, flags, suffix, size", [
    ("#include <stdio.h>\n#include <string.h>\n", "#include <string.h>\n#if 0\n#elifdef EOF\n#else\n" + probe(1) + "#endif\n",
     {}, ["-std=gnu2x"], ".c", 101),
    ("#include <on.h>\n#include <text.h>\n", "#include <text.h>\n" + probe("CACHED"),
     {"lib/on.h": "#define ON\n", "lib/text.h": "#ifdef ON\nenum { CACHED = 1 };\n#else\nenum { CACHED = 2 };\n#endif\n"},
     LIBRARY, ".c", 102),
    ('#include "a.h"\n#include "b.h"\n#include <string.h>\n', '#include "b.h"\n#include "a.h"\n#include <string.h>\n'
     + probe("N"),
     {f"{name}.h": f"#pragma once\n#ifndef N\n#define N {n}\n#endif\n" for n, name in enumerate("ab")}, [], ".c", 101),
    ("#include <pair.h>\n", "#pragma pack(push, 1)\n#include <pair.h>\n#pragma pack(pop)\n" + probe("sizeof(struct pair)"),
     {"lib/pair.h": "struct pair { char a; int b; };\n"}, LIBRARY, ".c", 105),
    ("#include <wide.h>\n#include <pair.h>\n", "#include <pair.h>\n" + probe("sizeof(struct pair)"),
     {"lib/wide.h": "#define WIDE\n", "lib/pair.h": "struct pair { char a;\n#ifdef WIDE\nchar b;\n#endif\n};\n"},
     LIBRARY, ".c", 101),
    ("#include <a.h>\n#include <b.h>\n", "#include <a.h>\n" + probe("sizeof(pick(0))"),
     {"lib/a.h": PICK, "lib/b.h": "Size<2> pick(int);\n"}, LIBRARY, ".cpp", 101),
    ("#include <a.h>\n#include <b.h>\n", "#include <a.h>\n" + probe("sizeof(Size<3>)"),
     {"lib/a.h": PICK, "lib/b.h": "template <> struct Size<3> { char one; };\n"}, LIBRARY, ".cpp", 103),
], ids=["elifdef", "library order", "opening order", "pragma pack", "optional field", "overload", "specialisation"])
def test_a_source_means_what_it_means_alone(project, start, odd_one, files, flags, suffix, size):
    [message] = sharing(project, start, odd_one, files, flags, suffix)
    assert f"its {size} bytes" in message


def test_a_library_declares_what_another_of_its_headers_would_have_replaced(project):
    start = "#define _GNU_SOURCE\n#include <libgen.h>\n#include <string.h>\n"
    assert len(sharing(project, start, start.replace("#include <libgen.h>\n", "")
                       + 'static char tool[] = "/bin/tool";\nint name(void) { return *basename(tool); }\n')) == 1


LOOP = "for (std::size_t i = 0; i < std::strlen(a.text); ++i) sink += a.text[i];"


@pytest.mark.parametrize("declarations, use", [
    (f"template <class T> bool operator<(const T &a, const T &) {{ {LOOP} return true; }}", "std::sort(all.begin(), all.end());"),
    (f"template <class S> S &operator<<(S &out, const Word &a) {{ {LOOP} return out; }}",
     "std::copy(all.begin(), all.end(), std::ostream_iterator<Word>(std::cout));"),
    (f"template <class T> struct Key {{ T a; operator bool() const {{ {LOOP} return true; }} }};\n"
     "Key<Word> operator==(const Word &, const Word &);", "std::unique(all.begin(), all.end());"),
    (f"template <class T = void> void swap(Word &a, Word &) {{ {LOOP} }}", "std::reverse(all.begin(), all.end());"),
], ids=["operator", "stream", "result", "swap"])
def test_a_template_that_a_library_finds_by_its_arguments(project, declarations, use):
    project.write({"a.cpp": "".join(f"#include <{name}>\n" for name in "algorithm cstring iostream iterator vector".split())
                   + f"namespace app {{\nint sink;\nstruct Word {{ char *text; }};\n{declarations}\n}}\n"
                   + f"using app::Word;\nvoid f(std::vector<Word> &all) {{ {use} }}\n"})
    assert [f["check"] for f in agreed(project)] == ["stringent-utf8-length-in-loop"]


def test_a_template_that_a_macro_gives_to_a_library(project):
    project.write({"lib/hook.h": 'inline bool run(const char *w) { return HOOK(w); }\n', "stringent.yaml": "",
                   "a.cpp": 'template <class T> bool is(T w) { return w == "x"; }\n#define HOOK is\n#include <hook.h>\n'},
                  LIBRARY)
    assert len(agreed(project)) == 1


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_generated_projects(tmp_path, first):
    assert [seed for seed in range(first, first + 30) if difference(TOOL, seed, tmp_path / str(seed))] == []


def listed_twice(project, text, second):
    """Enough sources for their commands to be joined."""
    names = [f"s{n}.c" for n in range(8)]
    project.write({"api.h": text, **{name: '#include <string.h>\n#include "api.h"\n' + probe("N") for name in names}})
    (project.root / "compile_commands.json").write_text(json.dumps(
        [{"directory": str(project.root), "file": name, "arguments": ["cc", *flags, "-c", name]}
         for name in names for flags in ([], second)]))
    assert project.report()["findings"] == project.report()["findings"] == agreed(project)
    return {finding["bytes"] for finding in agreed(project)}


@pytest.mark.parametrize("test, second, sizes", [
    ("#if defined(SHARED) && defined(STATIC)", ["-DSHARED", "-fPIC"], {101}),
    ("#ifdef SHARED", ["-DSHARED"], {101, 102}),
    ("#if defined(SHARED) && !defined(STATIC)", ["-DSHARED"], {101, 102}),
    ("#if SHARED == 2", ["-DSHARED=2"], {101, 102}),
    ("#if defined(__PIC__) && !defined(__PIE__)", ["-fPIC"], {101, 102}),
])
def test_a_source_that_is_listed_twice(project, test, second, sizes):
    assert listed_twice(project, f"{test}\nenum {{ N = 2 }};\n#else\nenum {{ N = 1 }};\n#endif\n", second) <= sizes


def test_targets_with_other_flags_share_their_libraries(project):
    project.write({f"s{n}.c": "#include <stdio.h>\n" + probe("TARGET") for n in range(4)})
    (project.root / "compile_commands.json").write_text(json.dumps(
        [{"directory": str(project.root), "file": f"s{n}.c", "arguments": ["cc", f"-DTARGET={n}", f"-Idir{n}", "-c", f"s{n}.c"]}
         for n in range(4)]))
    timings = project.tool("check", "--no-cache", "--timings").stderr
    assert "parsing shared headers" in timings and "alone" not in timings and "critical path" in timings
    assert [finding["bytes"] for finding in agreed(project)] == [100, 101, 102, 103]


def test_sources_in_cxx20_share_their_headers(project):
    project.write({f"s{n}.cpp": "#include <string>\n" + probe(str(n)) for n in range(4)}, ["-std=c++20"])
    timings = project.tool("check", "--no-cache", "--timings").stderr
    assert "parsing shared headers" in timings and "alone" not in timings and len(agreed(project)) == 4


def test_a_record_that_c23_lets_a_source_define_again(project):
    record = "struct Pair { char first; int second; };\n"
    sources = {f"s{n}.c": "#include <stdio.h>\n#include <pair.h>\n" + probe("sizeof(struct Pair)") for n in range(4)}
    packed = f"#include <stdio.h>\n#pragma pack(1)\n{record}" + probe("sizeof(struct Pair)")
    project.write({**sources, "packed.c": packed, "lib/pair.h": record}, ["-std=c23", "-isystem", "lib"])
    assert sorted(finding["bytes"] for finding in agreed(project)) == [105, 108, 108, 108, 108]


def test_a_macro_that_a_shared_header_pushes_and_never_pops(project):
    source = '#include <stdio.h>\n#include <takes.h>\n#include <saves.h>\n' + probe("FIRST")
    takes = '#pragma pop_macro("N")\n#ifdef N\n#define FIRST 2\n#else\n#define FIRST 1\n#endif\n'
    project.write({**{f"s{n}.c": source for n in range(4)}, "lib/takes.h": takes,
                   "lib/saves.h": '#define N\n#pragma push_macro("N")\nint saved(void);\n'}, ["-isystem", "lib"])
    assert {finding["bytes"] for finding in agreed(project)} == {101}


@pytest.mark.parametrize("start", [
    '#include "first.h"\n#include <stdio.h>\n',
    '\ufeff/* A licence. */\r\n#  include "first.h" /* two\r\nlines */\r\n#include <stdio.h> // for puts\r\n',
    '#include "first.h"\n#include "first.h"\n#include <stdio.h>\n',
], ids=["plain", "comments, a mark and CRLF", "a header twice"])
def test_sources_go_on_from_the_lines_that_they_all_start_with(project, start):
    first = ("#ifdef SEEN\n#define AGAIN\n#endif\n#define SEEN\n"
             "#ifndef AGAIN\nenum {{ CHECKED = {} }};\n#endif\n#define ON {}\n")
    body = start + "#if ON\n" + COMPARE + "#endif\n"
    project.write({"on/first.h": first.format(1, 1), "off/first.h": first.format(0, 0),
                   **{f"{folder}/a{n}.c": body.replace("is_yes", f"{folder}{n}") for folder in ("on", "off") for n in range(4)}})
    assert [f["file"] for f in agreed(project)] == [f"on/a{n}.c" for n in range(4)]
    project.report()
    project.write({"on/first.h": first.format(0, 0)})
    assert project.report()["findings"] == []


def test_sources_that_differ_only_in_warnings_share_headers(project):
    for name, flag in (("a", "-Wno-shadow"), ("b", "-Wno-error=unused"), ("c", "-Wno-error")):
        project.write({f"{name}.c": "#include <stdio.h>\n"}, flags=[flag])
    assert shares_throughout(project)
    project.write({"old.c": "#include <stdio.h>\nint f(void) { return g(); }\n"}, flags=["-Wno-implicit-function-declaration"])
    assert agreed(project) == []
