#!/usr/bin/env python3
"""Makes small projects at random, and compares their default, cached and --full-parse runs.

The headers and sources are full of probes: findings whose text shows the value of a macro, the size of a record or the
overload that a call chose. So a shortcut that changes what any code means changes the report.
"""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

MACROS = ["ALPHA", "BETA", "GAMMA"]
LIBC = ["stdio.h", "string.h", "unistd.h", "fcntl.h", "stdint.h", "wchar.h", "assert.h", "libgen.h", "time.h"]
PARAMETERS = ["int", "long", "double", "char", "..."]
# Enough text for a header of the project to be worth sharing.
BALLAST = "/*" + " " * 100_000 + "*/\n"
BASE = """\
#pragma once
#ifdef __cplusplus
template <int N> struct Size { char bytes[N]; };
template <class T> struct Traits { enum { value = 1 }; };
Size<1> pick(...);
namespace lib {
template <class T> bool less(T a) { return a < a; }
template <class T> bool hook(T a) { return adapt(a); }
template <class T> bool member(T a) { return a.test(1); }
template <class T> bool chain(T a) { return a.first().test(1); }
template <class T> bool build(T *) { return T().flag; }
template <class T> struct Policy { static bool apply(T) { return false; } };
template <class T> bool policy(T a) { return Policy<T>::apply(a); }
template <class T> bool deep(T a) { struct Holder { T held; } h{a}; return hook(h.held); }
}
#endif
"""


class Generator:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.cxx = self.chance.random() < 0.6
        self.standard = self.chance.choice(["-std=c++17", "-std=c++20"])
        # How often code does something that the order of headers matters to.
        self.oddity = self.chance.choice([0.05, 0.15, 0.4])
        self.count = 0
        self.libraries = [f"lib{n}.h" for n in range(self.chance.randint(1, 4))]
        self.headers = [f"own{n}.h" for n in range(self.chance.randint(0, 3))]
        libc = self.chance.sample(LIBC, self.chance.choice([0, 0, 3]))
        self.usual = [f"#include <{name}>" for name in self.libraries + libc] + [f'#include "{h}"' for h in self.headers]
        self.chance.shuffle(self.usual)
        # Only a build that lists many sources twice has them joined.
        self.twice = self.chance.random() < 0.15
        # Only sources with one command share their first lines.
        self.alike = self.chance.random() < 0.5
        count = 8 if self.twice else self.chance.randint(3, 5) + 2 * self.alike
        self.sources = [f"s{n}.{'cpp' if self.cxx else 'c'}" for n in range(count)]

    def odd(self) -> bool:
        return self.chance.random() < self.oddity

    def fresh(self, stem: str) -> str:
        self.count += 1
        return f"{stem}{self.count}"

    def condition(self, body: str, other: str = "") -> str:
        macro, second = self.chance.sample(MACROS, 2)
        test = self.chance.choice([f"#ifdef {macro}", f"#ifndef {macro}", f"#if {macro} > 1", f"#if 0\n#elifdef {macro}",
                                   f"#if defined({macro}) && !defined({second})", "#if __has_include(<late.h>)",
                                   f"#if defined({macro}) && defined({second})", "#ifdef __PIE__"])
        return f"{test}\n{body}\n#else\n{other}\n#endif"

    def macro(self) -> str:
        name, value = self.chance.choice(MACROS), self.chance.randint(1, 3)
        return self.chance.choice([f"#ifndef {name}\n#define {name} {value}\n#endif", f"#undef {name}\n#define {name} {value}",
                                   f"#undef {name}", f'#pragma push_macro("{name}")', f'#pragma pop_macro("{name}")'])

    def once(self, name: str, text: str) -> str:
        return f"#ifndef HAS_{name}\n#define HAS_{name}\n{text}\n#endif"

    def record(self) -> str:
        name, macro = f"Record{self.chance.randrange(3)}", self.chance.choice(MACROS)
        field = self.chance.choice([self.condition("long extra;"), f"#ifdef {macro}\nchar sized[{macro}];\n#endif",
                                    "char counted[1 + __COUNTER__];"]) if self.odd() else ""
        end = "}\n" + self.condition("__attribute__((packed))") + "\n;" if self.odd() else "};"
        return self.once(name, f"struct {name} {{ char first; int second;\n{field}\n{end}")

    def overload(self) -> str:
        number = self.chance.randrange(4)
        if self.chance.random() < 0.5:
            return f"Size<{number + 2}> pick({PARAMETERS[number]});"
        special = self.chance.choice(["template <> struct Traits<int *>", "template <class T> struct Traits<T *>"])
        return self.once("SPECIAL", f"{special} {{ enum {{ value = {number + 2} }}; }};")

    def probe(self) -> str:
        macro, record = self.chance.choice(MACROS), f"Record{self.chance.randrange(3)}"
        choices = [(f"defined({macro})", macro), (f"defined(HAS_{record})", f"sizeof(struct {record})"),
                   ("defined(HAS_Number)", "sizeof(Number)"), ("defined(EOF)", "1")]
        choices += [("1", "sizeof(pick(1))"), ("1", "Traits<int *>::value")] * self.cxx
        test, value = self.chance.choice(choices)
        return (f"#if {test}\nstatic inline int {self.fresh('probe')}(int n) {{\n"
                f'  static char text[10 + {value}] = "text";\n  return text[n];\n}}\n#endif')

    def reached_template(self) -> str:
        """A template with a fault, which only library code instantiates."""
        word, space, fault = self.fresh("Word"), self.fresh("space"), 'return a.text == "x";'
        inside, outside, call = self.chance.choice([
            ("", f"template <class T> bool operator<(T a, T) {{ {fault} }}", "less(w)"),
            ("", f"template <class T> bool adapt(T a) {{ {fault} }}", self.chance.choice(["hook(w)", "deep(w)"])),
            (f"template <class T> friend bool adapt(T a) {{ {fault} }}", "", "hook(w)"),
            (f"template <class T> bool test(T) {{ auto a = *this; {fault} }}", "", "member(w)"),
            (f"Part<{word}> first();", "", "chain(w)"),
            (f"bool flag = Part<{word}>::make();", "", "build(&w)"),
            ("",
             f"}} template <> struct lib::Policy<{space}::{word}> {{ template <class T> static bool apply(T a) {{ {fault} }} }};"
             f" namespace {space} {{", "policy(w)")])
        part = (f"template <class T> struct Part {{ bool test(int) {{ T a{{}}; {fault} }}\n"
                f"  static bool make() {{ struct {{ const char *text; }} a{{}}; {fault} }} }};")
        use = f"inline bool {self.fresh('use')}({space}::{word} w) {{ return lib::{call}; }}"
        late = f"namespace {space} {{ {outside} }}"
        parts = [use, late] if self.odd() and "Policy" not in outside else [late, use]
        return "\n".join([f"namespace {space} {{ {part}\nstruct {word} {{ const char *text; {inside} }}; }}", *parts])

    def item(self, own: bool) -> str:
        if self.odd():
            return self.chance.choice([self.macro, self.macro, lambda: self.condition(self.item(own), self.item(own)),
                                       lambda: self.once("Number", f"typedef {self.chance.choice(['int', 'long'])} Number;"),
                                       self.overload if self.cxx else self.macro])()
        return self.chance.choice([self.record, lambda: f"int {self.fresh('declared')}(void);",
                                   *[self.probe] * 2 * own, *[self.reached_template] * (own and self.cxx)])()

    def header(self, name: str) -> str:
        own = name in self.headers
        earlier = self.libraries + self.headers[:self.headers.index(name)] if own else self.libraries[:self.libraries.index(name)]
        lines = [f'#include "{other}"' for other in earlier if self.chance.random() < 0.25]
        lines += [self.item(own) for _ in range(self.chance.randint(1, 4))]
        if self.odd():
            self.chance.shuffle(lines)
        text = "\n".join(["#include <base.h>" if self.cxx else "", *lines]) + "\n"
        text += BALLAST if own and self.chance.random() < 0.6 else ""
        return "#pragma once\n" + text if self.chance.random() < 0.5 else self.once(name[:-2], text) + "\n"

    def wrapped(self, line: str) -> str:
        return self.chance.choice([f"#pragma pack(push, 1)\n{line}\n#pragma pack(pop)", f"{self.macro()}\n{line}",
                                   f"{self.item(True)}\n{line}", f"{line}\n{line}", "",
                                   f'extern "C++" {{\n{line}\n}}' if self.cxx else line])

    def source(self) -> str:
        lines = list(self.usual)
        if self.odd():
            self.chance.shuffle(lines)
        lines = [self.wrapped(line) if self.odd() else line for line in lines]
        lines += [self.item(True) for _ in range(self.chance.randint(1, 3))] + [self.probe() for _ in range(3)]
        return "\n".join(["#include <base.h>" if self.cxx else "", *lines]) + "\n"

    def files(self) -> dict[str, str]:
        return {"project/stringent.yaml": "", "library/base.h": BASE,
                **{f"library/{name}": self.header(name) for name in self.libraries},
                **{f"project/include/{name}": self.header(name) for name in self.headers},
                **{f"project/{name}": self.source() for name in self.sources}}

    def edit(self) -> dict[str, str]:
        header = self.chance.choice(self.libraries + self.headers)
        place = "project/include" if header in self.headers else "library"
        source = self.chance.choice(self.sources)
        return self.chance.choice([{f"{place}/{header}": self.header(header)}, {f"project/{source}": self.source()},
                                   {f"project/{self.folder(source)}/{header}": self.header(header)},
                                   {f"project/{header}": self.header(header)}, {"library/late.h": ""}])

    def folder(self, source: str) -> str:
        """Where the build may put headers that come before all others."""
        return "all.p" if self.alike else f"{source}.p"

    def target(self) -> list[str]:
        """What one target of a build adds to the flags."""
        macro = self.chance.choice(MACROS)
        return [self.chance.choice([f"-D{macro}", f"-D{macro}=2", "-fPIC", "-DUNUSED"])] if self.odd() else []

    def database(self, project: Path) -> str:
        flags = ["clang++", self.standard] if self.cxx else ["gcc", "-std=gnu2x"]
        listings: list[list[str]] = [[], self.target() + ["-DSHARED"]] if self.twice else [[]]
        return json.dumps([{"directory": str(project), "file": name,
                            "arguments": [*flags, *own, *more, f"-I{self.folder(name)}", "-Iinclude",
                                          "-isystem", "../library", "-c", name]}
                           for name in self.sources for own in [self.target()] for more in listings])


def outcome(tool: Path, project: Path, *words: str) -> object:
    done = subprocess.run([tool, "check", "-j1", "--min-impact=low", "--format=json", "--timings", *words], cwd=project,
                          capture_output=True, text=True, timeout=120)
    if "crashed" in done.stderr:
        return object()
    report = json.loads(done.stdout)
    return done.returncode, report["findings"], report["files"]["failed"], report["literals"]


def difference(tool: Path, seed: int, folder: Path) -> str:
    """Which run differs from a full parse, if any. The project is left as that run saw it."""
    generator, project = Generator(seed), folder / "project"
    for name in generator.sources:
        (project / f"{name}.p").mkdir(parents=True)
    (project / "compile_commands.json").write_text(generator.database(project))
    for run, files in [("the first run", generator.files()), ("the run after an edit", generator.edit())]:
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        full = outcome(tool, project, "--full-parse", "--no-cache")
        if outcome(tool, project) != full:
            return run
        if outcome(tool, project) != full:
            return f"the repeat of {run}"
    return ""


def try_seed(tool: Path, keep: Path, seed: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        found = difference(tool, seed, Path(name))
        if found:
            shutil.rmtree(keep / str(seed), ignore_errors=True)
            difference(tool, seed, keep / str(seed))
    return found and f"{keep / str(seed)}: {found} differs"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--build", type=Path, default="build", help="failing projects are kept there too")
    arguments = parser.parse_args()
    build, failures = arguments.build.resolve(), 0
    with ProcessPoolExecutor() as pool:
        for problem in filter(None, pool.map(partial(try_seed, build / "bin/stringent", build / "generated"),
                                             range(arguments.first, arguments.first + arguments.count))):
            failures += 1
            print(problem, flush=True)
    print(f"{failures} of {arguments.count} projects differ")
    raise SystemExit(failures != 0)
