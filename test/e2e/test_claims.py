"""What the messages and the manual claim, shown on real programs and object files."""

import re

import pytest
from support import CXX, LLVM, LONG, run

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


@pytest.mark.parametrize("compiler", ["gcc", f"clang-{LLVM}"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("body", ["n += s[i] == ' ';", "out[i] = s[i];", "n += other(s[i]);", "n += is_blank(s[i]);"])
def test_a_count_is_low_only_if_compilers_hoist_it(project, compiler, level, body):
    """The program brings its own strlen, which counts its calls."""
    project.write({"a.c": "#include <string.h>\nint other(int);\nstatic int is_blank(char c) { return c == ' '; }\n"
                          "int f(const char *s, char *out) { int n = 0;"
                          f" for (size_t i = 0; i < strlen(s); i++) {body} return n; }}\n"},
                  [level])
    [finding] = project.report()["findings"]
    project.write({"main.c": """\
        #include <stdio.h>
        int f(const char *, char *), calls;
        int other(int c) { return c; }
        size_t strlen(const char *s) { size_t n = 0; for (calls++; s[n];) n++; return n; }
        int main(void) { char out[32]; f("twenty characters ..", out); printf("%d", calls); }
        """})
    run(compiler, level, "-c", "a.c", cwd=project.root)
    run(compiler, "-fno-builtin", "main.c", "a.o", cwd=project.root)
    assert (finding["impact"] == "low") == (int(run("./a.out", cwd=project.root).stdout) <= 2)
