"""What the messages and the manual claim, shown on real programs and object files."""

import re

import pytest
import yaml
from support import LLVM, ROOT, library, run

COUNTER = """\
    #include <stdio.h>
    void *__libc_malloc(size_t);
    static int count;
    void *malloc(size_t size) { ++count; return __libc_malloc(size); }
    void work(void);
    int main(void) {
      work();
      int before = count;
      work();
      printf("%d", count - before);
    }
    """
LONG = '"a literal that does not fit a small buffer"'
CXX = '#include <string>\nstd::string text; volatile bool sink;\n'


@pytest.mark.parametrize("check, name, source, uses", [
    ("heap-copy", "a.cpp", CXX + f'extern "C" void work() {{ std::string s = {LONG}; sink = s == text; }}', []),
    ("temporary", "a.cpp", CXX + f'extern "C" void work() {{ sink = text == std::string({LONG}); }}', []),
    ("return", "a.cpp",
     CXX + f'static std::string name() {{ return {LONG}; }}\nextern "C" void work() {{ sink = name() == text; }}', []),
    ("copying-api", "a.c", "#include <glib-object.h>\nvoid work(void) { GValue v = G_VALUE_INIT; "
     f"g_value_init(&v, G_TYPE_STRING); g_value_set_string(&v, {LONG}); g_value_unset(&v); }}", ["gobject-2.0"]),
], ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "")
def test_a_literal_fix_saves_the_allocation(project, check, name, source, uses):
    project.write({"main.c": COUNTER, name: source}, uses=uses)
    assert [found for _, _, found in project.findings()] == [f"literal-{check}"]
    assert project.execute() == (0, "1")
    assert project.findings("--fix") == [] and project.execute() == (0, "0")


def sections(project, name):
    project.compile("-O0")
    return run("objdump", "-h", "-t", name + ".o", cwd=project.root).stdout


def test_a_writable_table_moves_to_a_read_only_section(project):
    project.write({"a.c": "static int primes[] = {2, 3, 5, 7};\nint prime(int n) { return primes[n]; }\n"})
    assert re.search(r"\.data\s.*primes", sections(project, "a.c"))
    project.tool("check", "--fix")
    assert re.search(r"\.rodata\s.*primes", sections(project, "a.c"))


def test_a_start_up_initialiser_goes(project):
    project.write({"a.cpp": f"#include <string>\nstatic const std::string name = {LONG};\n"
                            "bool is(const std::string &s) { return s == name; }\n"})
    assert ".init_array" in sections(project, "a.cpp")
    project.tool("check", "--fix")
    assert ".init_array" not in sections(project, "a.cpp")


def test_a_headers_table_exists_once(project):
    def copies():
        project.execute()
        return run("nm", "program", cwd=project.root).stdout.count("squares")
    project.write({"t.h": f"static constexpr int squares[] = {{{', '.join(str(n * n) for n in range(100))}}};\n",
                   "a.cpp": '#include "t.h"\nint a(int n) { return squares[n]; }\n',
                   "b.cpp": '#include "t.h"\nint main(int n, char **) { return squares[n]; }\n'})
    assert copies() == 2
    project.tool("check", "--fix", "--unsafe-fixes")
    assert copies() == 1


def test_objective_c_strings_by_address_and_by_content(project):
    project.write({"other.m": '#import <Foundation/Foundation.h>\nNSString *other(void) { return @"a"; }\n', "a.m": """\
        #import <Foundation/Foundation.h>
        NSString *other(void);
        static void show(id a, id b) { printf("%d%d ", a == b, [a isEqual:b]); }
        int main(void) {
          [NSAutoreleasePool new];
          show(@"a", @"a");
          show(@"a", other());
          show(@"a", [@"a" copy]);
          show(@"a", [@"a" mutableCopy]);
          show(@"a", [NSString stringWithFormat:@"%c", 'a']);
        }
        """}, uses=["gnustep"])
    assert project.execute() == (0, "11 01 11 01 01 ")


@pytest.mark.parametrize("prefix, uses, headers", [
    ("g_", "glib-2.0", "glib-object.h gmodule.h"),
    ("Glib::", "glibmm-2.4", "glibmm.h"),
    ("Q", "Qt6Core", "QtCore/QtCore"),
    ("icu::|u_|U8_|U16_", "icu-uc", "unicode/unistr.h unicode/ustring.h"),
    ("utf8::", None, "utf8cpp/utf8.h"),
    ("u8_", None, "unistr.h"),
    ("utf8proc", "libutf8proc", "utf8proc.h"),
    ("xml", "libxml-2.0", "libxml/tree.h libxml/dict.h"),
    ("sqlite3", "sqlite3", "sqlite3.h"),
    ("rb_", "ruby", "ruby.h ruby/encoding.h"),
    ("Tcl_", "tcl", "tcl.h"),
    ("Py", "python3-embed", "Python.h"),
    ("JNI", "jni", "jni.h"),
    ("wx", "wx", "wx/string.h wx/regex.h"),
])
def test_models_name_what_the_real_headers_declare(project, prefix, uses, headers):
    """Each function exists, and has every argument that its model speaks of."""
    project.write({"a.cpp": "".join(f"#include <{header}>\n" for header in headers.split())})
    text = run(f"clang++-{LLVM}", "-E", "-dD", "-P", "-fPIC", *(library(uses)[0] if uses else []), "a.cpp",
               cwd=project.root).stdout.replace('operator"" ', 'operator""').replace('operator ""', 'operator""')
    # The hook is the module's to define; the others belong to other versions.
    absent = {"g_module_unload", "g_strdup_inline", "QRegExp"}
    models = [(name, entry) for file in (ROOT / "checks/models").glob("*.yaml")
              for entry in yaml.safe_load(file.read_text())["models"]
              for name in ([entry["name"]] if isinstance(entry["name"], str) else entry["name"])
              if re.match(prefix, name) and name not in absent]
    assert models
    for name, entry in models:
        last = re.escape(name.split("::")[-1])
        assert re.search(rf"\b{last}", text), name
        numbers = [n for key in ("walks", "offset", "scans", "limit", "copies", "copy-flag") if key in entry
                   for n in (entry[key] if isinstance(entry[key], list) else [entry[key]]) if n != "this"]
        lists = re.findall(rf"\b{last}(?:_\d\d)?\)?\s*\(((?:[^()]|\([^()]*\))*)\)", text)
        assert not numbers or max(one.count(",") for one in lists) >= max(numbers), name


SORTER = """\
#include <stdlib.h>
static const int *direction;
static int compare(const void *a, const void *b) { return *direction * (*(const int *)a - *(const int *)b); }
static void use(const int *given) { direction = given; }
void (*command)(void);
static void dispatch(void) { command(); }
"""


@pytest.mark.parametrize("body, impact", [
    ("direction = &up; qsort(all, 4, sizeof *all, compare);", "low"),
    ("use(&up); all[0] = compare(all, all + 1);", "low"),
    ("direction = &up; if (compare(all, all + 1)) return; direction = NULL;", "high"),
    ("direction = &up; if (!all) return; all[0] = compare(all, all + 1);", "low"),
    ("use(&up); dispatch();", "low"),
    ("use(&up); all[0] = 0;", "high"),
])
def test_a_pointer_that_is_read_while_its_local_lives_has_low_impact(project, body, impact):
    findings = project.write({"a.c": SORTER + f"void sort(int *all) {{ int up = 1; {body} }}"}).report()["findings"]
    assert [(f["check"], f["impact"]) for f in findings] == [("stringent-static-stack-pointer", impact)]


@pytest.mark.parametrize("buffer, impact", [("char out[4096] = {0}", "low"), ("char *out = given", "high")])
def test_an_array_caps_the_cost_of_appending(project, buffer, impact):
    project.write({"a.c": "#include <string.h>\n"
                          f'void pad(char *given, int n) {{ {buffer}; while (n--) strcat(out, " "); strcpy(given, out); }}'})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("second, allocations", [('"b"', 0), (LONG, 1)])
def test_an_array_of_strings_is_on_the_heap_only_if_one_of_them_is(project, second, allocations):
    project.write({"a.cpp": f'#include <string>\nextern const std::string names[] = {{"a", {second}}};\n'})
    [finding] = project.report()["findings"]
    assert finding["allocations"] == allocations == finding["message"].count("heap")


@pytest.mark.parametrize("calls, impact", [("step();", "low"), ("step(); step();", "medium"), ("for (;;) step();", "medium")])
def test_a_function_that_main_calls_once_pays_once(project, calls, impact):
    project.write({"a.cpp": CXX + f"void step() {{ std::string s = {LONG}; sink = s == text; }}\nint main() {{ {calls} }}"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("second, expected", [("other_suite", 1), ("suite", 0)])
def test_sources_that_define_one_name_are_not_in_one_program(project, second, expected):
    source = '#include "data.h"\nint {}(void) {{ return ++runs; }}\n'
    project.write({"data.h": "static int runs;\n", "a.c": source.format("suite"), "b.c": source.format(second)})
    assert len(project.findings()) == expected


@pytest.mark.parametrize("calls, impact", [("twice(1)", "low"), ("twice(1) + twice(2)", "high")])
def test_a_frozen_static_does_no_harm_until_the_second_call(project, calls, impact):
    project.write({"a.cpp": f"int twice(int n) {{ static int both = n + n; return both; }}\nint main() {{ return {calls}; }}"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]
