#!/usr/bin/env python3
"""Crosses each fixable pattern with hazards, applies --fix, and compares the runs under ASan and UBSan.

A program is one pattern, one to three hazards and a way to reach each. Many programs share an executable, each in a
namespace of its own, and are built in two configurations.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "bench"))
from measure import BUILD, LLVM  # noqa: E402

PRELUDE = """\
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
extern unsigned long sum;
extern const char *kept;
void mix(const char *text);
void poke(char *text);
void poke_const(const char *text);
void keep(const char *text);
void call(void (*work)(void *), void *context);
"""
HELPERS = PRELUDE + """\
unsigned long sum;
const char *kept;
void mix(const char *text) { for (; *text; ++text) sum = sum * 31 + *text; }
void poke(char *text) { text[3] = 0; }
void poke_const(const char *text) { const_cast<char *>(text)[3] = 0; }
void keep(const char *text) { kept = text; }
void call(void (*work)(void *), void *context) { work(context); }
"""
LITERAL = '"12 a literal that does not fit a small buffer"'


@dataclass
class Pattern:
    """In `body`, @ stands for the hazards. `text` is a writable pointer to what the fix reasons about."""
    outside: str
    body: str
    text: str
    changes: tuple[str, ...] = ()


PATTERNS = [
    Pattern("static unsigned walk(char *s, char *alias) { unsigned n = 0; (void)alias;\n"
            "for (size_t i = 0; i < strlen(s); i++) { n += s[i];\n@ } return n; }",
            f"char *b = strdup({LITERAL}); b[0] = '3'; sum += walk(b, b + 1); free(b);", "s",
            ("alias[4] = 0;", "if (i == 1) s += 2;", "if (i == 2) s[i + 2] = 0;", "if (i == 3) i++;")),
    Pattern("", f"char *s = strdup({LITERAL});\n@ mix(s); free(s);", "s",
            ("{ char *t = s; s = strdup(t + 1); free(t); }", 'sum += s == ' + LITERAL + ";", "sum += sizeof(*s);",
             "{ auto t = s; t[1] = 'x'; }", "{ decltype(s) t = s; *t = 'y'; }")),
    Pattern("", f"char *s = (char *)calloc(1, 64); strcpy(s, {LITERAL});\n@ mix(s); free(s);", "s",
            ("sum += s[60];", 'strcat(s, "!");', "{ char t[64]; memcpy(t, s, 64); sum += t[63]; }")),
    Pattern("", f"std::string s = {LITERAL};\n@ mix(s.c_str()); sum += s.size();", "const_cast<char *>(s.c_str())",
            ("s[1] = 'x';", "{ auto t = s; t += 'x'; mix(t.c_str()); }", "sum += sizeof s;", "sum += s.substr(1, 4).c_str()[4];",
             "{ auto t = s.substr(1, 4); mix(t.data()); }", "sum += s[s.size()];", "sum += s.capacity() > 3;", "s.clear();")),
    Pattern("static void read(const std::string &s, std::string &other) { (void)other; sum += s.size();\n"
            "@ sum += s.find('a') + s.size(); }",
            f'std::string o = {LITERAL}; o += "x"; read({LITERAL}, o); read(o, o); read(o.substr(2, 20), o);', "&other[0]",
            ('other += "and enough more text to move it to another block";', "mix(s.c_str());", "mix(s.data());",
             "sum += s[s.size()];", "sum += &s == &other;", "other.resize(20);")),
    Pattern(f'static std::string name(int n) {{ return n ? {LITERAL} : "other"; }}',
            f"char b[] = {LITERAL}; (void)b; sum += name(1).size();\n@", "b",
            ("{ auto t = name(1); t[0] = 'x'; sum += t[0]; }", "mix(name(1).substr(0, 4).data());", "sum += sizeof name(0);",
             "{ const auto &t = name(1); sum += t[t.size()]; }", "sum += name(1).data() == name(1).data();")),
    Pattern(f"static char s[] = {LITERAL};", "mix(s);\n@ mix(s);", "s",
            ("{ auto t = s; t[1] = 'x'; }", "for (auto &c : s) if (c == 'a') c = 'b';",
             "{ decltype(s) t = {}; t[0] = 1; sum += t[0]; }")),
    Pattern("static void deep(int n, const int *outer) { (void)outer;"
            " int t[20] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20};\n"
            "sum += t[n];\n@ sum += t[n + 1] + t[0]; if (n) deep(n - 1, t); }", "deep(2, nullptr);",
            "reinterpret_cast<char *>(t)",
            ("sum += t == outer;", "t[0] += n;", "{ auto &r = t; r[0]++; }")),
    Pattern("static std::string all; static std::string piece(int n) { (void)n;\n@ return \"ab\"; }",
            f'all = {LITERAL}; for (volatile int i = 0; i < 30; i = i + 1) all = all + "-" + piece(i); mix(all.c_str());',
            "&all[0]",
            ("all += 'x';", "sum += all.size();", "if (n == 3) all.resize(10);")),
    Pattern(f"static const std::string s = {LITERAL};", "sum += s.size();\n@ mix(s.c_str());", "const_cast<char *>(s.c_str())",
            ("sum += s[s.size()];", "{ auto t = s; t += 'x'; mix(t.c_str()); }", f"sum += s.c_str() == {LITERAL};")),
]
# What is done with the text, T.
ACTIONS = [
    "mix(T);", "sum += strlen(T);", "sum += T[2];", "T[3] = 0;", "poke(T);", "poke_const(T);", "*(T + 3) = 0;",
    "{ char *p = T; p[3] = 0; }", "{ char *p = T; char **q = &p; (*q)[3] = 0; }", "{ char &c = T[3]; c = 0; }",
    "memset(T + 3, 0, 1);", "{ char *e; strtol(T, &e, 10); e[1] = 0; }", "{ char *p = (char *)memchr(T, T[3], 4); *p = 0; }",
    "{ keep(T); const_cast<char *>(kept)[3] = 0; }", "{ struct { char *p; } h = {T}; h.p[3] = 0; }",
    "{ unsigned long a = (unsigned long)T; ((char *)a)[3] = 0; }", "call([](void *p) { static_cast<char *>(p)[3] = 0; }, T);",
    "{ void (*f)(char *) = poke; f(T); }", "{ char *list[] = {T, nullptr}; list[0][3] = 0; }",
    "{ struct G { char *p; ~G() { p[3] = 0; } } g{T}; }", "{ std::string_view v(T); const_cast<char *>(v.data())[3] = 0; }",
    "{ char *p = sum % 2 ? T : T + 0; snprintf(p + 3, 1, \"%s\", \"\"); }", "sscanf(\"z\", \"%c\", T + 2);",
    "try { throw T; } catch (char *p) { p[3] = 0; }", "{ void *p = T; char *q; memcpy(&q, &p, sizeof q); q[3] = 0; }",
    "std::swap(T[1], T[2]);",
]
# Ways to come to an action, A. L is a fresh label.
WAYS = [
    "A", "A", "if (sum % 2 < 2) { A }", "[&] { A }();", "{ std::function<void()> f = [&] { A }; f(); }",
    "{ auto f = [&] { A }; call([](void *g) { (*static_cast<decltype(f) *>(g))(); }, &f); }",
    "\n#ifdef OTHER\nA\n#endif\n", "WHEN_OTHER(A)", "switch (sum % 2) { case 0: sum++; [[fallthrough]]; default: { A } }",
    "{ goto L; L: { A } }", "try { throw 1; } catch (int) { A }", "do { A } while (0);",
    "{ auto f = [&] { A }; struct G { decltype(f) &g; ~G() { g(); } } guard{f}; }",
]
MACRO = "#ifdef OTHER\n#define WHEN_OTHER(...) __VA_ARGS__\n#else\n#define WHEN_OTHER(...)\n#endif\n"
SEPARATOR = "// The next program.\n"
MAIN = """\
#include <sys/wait.h>
#include <unistd.h>
int main() {
  for (auto run : {@}) {
    int status = 0;
    if (fork() == 0) { run(); run(); printf("%lu\\n", sum); fflush(stdout); _exit(0); }
    wait(&status);
    if (status != 0) { puts("undefined"); fflush(stdout); }
  }
}
"""


def program(seed: int) -> str:
    chance = random.Random(seed)
    pattern = chance.choice(PATTERNS)
    hazards = ""
    for number in range(chance.choice([1, 1, 1, 2, 3])):
        actions = chance.choice([ACTIONS[:3], ACTIONS, ACTIONS, pattern.changes])
        action = chance.choice(actions)
        action = action if actions is pattern.changes else action.replace("T", f"({pattern.text})")
        hazards += chance.choice(WAYS).replace("L", f"label{number}").replace("A", action) + "\n"
    # Names differ, since an inactive branch that mentions one makes all of that name suspect.
    text = f"namespace p{seed} {{\n{pattern.outside}\nvoid run() {{\n{pattern.body}\n}}\n}}\n".replace("@", hazards)
    return re.sub(r"(?<![%'])\b(s|all|name|read)\b", rf"\g<1>{seed}", text)


def outputs(folder: Path, programs: dict[int, str]) -> list[str]:
    """What each program prints in one configuration, and then in the other. Each runs in a process of its own."""
    table = ", ".join(f"p{seed}::run" for seed in programs)
    (folder / "run.cpp").write_text(HELPERS + MACRO + "".join(programs.values()) + MAIN.replace("@", table))
    printed = []
    for setting in ("-UOTHER", "-DOTHER"):
        subprocess.run(["g++", "-std=c++17", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", setting,
                        "run.cpp", "-o", "run"], cwd=folder, check=True)
        printed += subprocess.run(["./run"], cwd=folder, capture_output=True, text=True, check=True,
                                  env={"ASAN_OPTIONS": "symbolize=0"}).stdout.splitlines()
    assert len(printed) == 2 * len(programs)
    return printed


def try_batch(seeds: list[int]) -> tuple[int, list[int]]:
    """How many programs were fixed, and those that then behave differently."""
    originals = {seed: program(seed) for seed in seeds}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "helpers.cpp").write_text(HELPERS)
        (folder / "programs.cpp").write_text(PRELUDE + MACRO + SEPARATOR + SEPARATOR.join(originals.values()))
        (folder / "compile_commands.json").write_text(json.dumps(
            [{"directory": name, "file": file, "arguments": [f"clang++-{LLVM}", "-std=c++17", "-w", "-c", file]}
             for file in ("helpers.cpp", "programs.cpp")]))
        done = subprocess.run([BUILD / "bin/stringent", "check", "-j1", "--no-cache", "--min-impact=low", "--fix"],
                              cwd=folder, capture_output=True, text=True, check=False)
        assert done.returncode < 2, done.stderr
        results = (folder / "programs.cpp").read_text().split(SEPARATOR)[1:]
        fixed = {seed: text for seed, text in zip(seeds, results, strict=True) if text != originals[seed]}
        before, after = outputs(folder, {seed: originals[seed] for seed in fixed}), outputs(folder, fixed)
    return len(fixed), sorted({seed for seed, was, now in zip([*fixed, *fixed], before, after) if was not in (now, "undefined")})


def try_programs(first: int, count: int, batch: int = 500) -> tuple[int, list[int]]:
    batches = [list(range(start, min(start + batch, first + count))) for start in range(first, first + count, batch)]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(try_batch, batches))
    return sum(fixed for fixed, _ in results), [seed for _, broken in results for seed in broken]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments = parser.parse_args()
    applied, changed = try_programs(arguments.first, arguments.count)
    print("".join(map(program, changed)), end="")
    print(f"--fix edited {applied} of {arguments.count} programs, and changed what {len(changed)} of them do")
    raise SystemExit(bool(changed))
