"""Odd and half-typed code brings down neither the command line nor the plugin's host nor the editor."""

import pytest
from mangle import fatal_version
from support import COMPARE, LLVM, PLUGIN, ROOT, run

ODD = {
    "a call through a table": "struct S { int n; }; extern S settings; extern void (*hooks[2])(S &);\n"
                              "struct W { W() { hooks[0](settings); } }; W open() { return W(); }",
    "a pointer from itself": "int f(const char *w) { int n = 0; { const char *w = w + 1;\n"
                             "for (size_t i = 0; i < strlen(w); i++) n += w[i]; } return n; }",
    "a reference to itself": 'const char *f() { static char b[4]; const char *&r = r;'
                             ' char *p = p ? p : b; return r == p ? r : p; }',
    "a choice of itself": "int f(const char *s, int c) { int n = 0; for (int i = 0; i < c; i++) {\n"
                          "int k = c ? k : k; n += *nth(s, k); } return n; }",
    "a long sum": "int f(const char *s, int n) { for (int i = 0; i < strlen(s)" + " + n" * 3000 + "; i++) n--; return n; }",
    "a long chain": "bool f(const char *s, int n) { while (*s" + " && n" * 3000 + ") s += strlen(s); return n; }",
}


@pytest.mark.parametrize("code", ODD.values(), ids=ODD)
def test_odd_code(project, code):
    project.write({"a.cpp": f"{COMPARE}#include <string.h>\nconst char *nth(const char *, int);\n{code}\n"})
    assert ("a.cpp", 1, "identity-compare") in project.findings("--time-limit", "20")
    assert "a.cpp:1:" in run(f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", "a.cpp",
                             cwd=project.root).stdout


@pytest.mark.parametrize("name", ["static/faults-of-every-kind.cpp", "identity/origins-of-every-kind.cpp",
                                  "literal/owners-of-every-kind.cpp", "utf8/crowded-scope.c"])
def test_mangled_code(project, name):
    project.write({name: (ROOT / "test/cases" / name).read_bytes()})
    assert fatal_version(project.root / name, rounds=25, seed=0) is None
