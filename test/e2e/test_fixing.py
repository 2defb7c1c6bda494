"""What --fix, --diff and --export-fixes do to files."""

import os
import resource

import pytest
from generate_fixes import try_programs
from support import COMPARE, LLVM, PLUGIN, RESCAN, run

FIXED = RESCAN.replace("  for (size_t i = 0; i < strlen(text);",
                       "  const size_t text_length = strlen(text);\n  for (size_t i = 0; i < text_length;")


@pytest.mark.parametrize("save", [
    lambda text: text.encode(),
    lambda text: text.replace("\n", "\r\n").encode(),
    lambda text: b"\xef\xbb\xbf" + text.encode(),
    lambda text: text.replace("  ", "\t").encode(),
    lambda text: b"/* caf\xe9 */\n" + text.rstrip().encode(),
], ids=["plain", "crlf", "mark", "tabs", "latin1"])
def test_a_file_keeps_its_form(project, save):
    assert project.write({"a.c": save(RESCAN)}).tool("check", "--fix").returncode == 0
    assert (project.root / "a.c").read_bytes() == save(FIXED)


def test_an_include_goes_after_the_byte_order_mark(project):
    project.write({"a.c": b"\xef\xbb\xbf" + COMPARE.encode()}).tool("check", "--fix", "--unsafe-fixes")
    assert project.read("a.c").startswith("\ufeff#include <string.h>\nint is_yes")


def test_links_and_permissions_stay(project):
    project.write({"real.txt": RESCAN, "a.c": ""})
    (project.root / "a.c").unlink()
    (project.root / "a.c").symlink_to("real.txt")
    (project.root / "real.txt").chmod(0o751)
    project.tool("check", "--fix")
    assert (project.root / "a.c").is_symlink() and project.read("a.c") == FIXED
    assert (project.root / "real.txt").stat().st_mode & 0o777 == 0o751


@pytest.mark.parametrize("protect, reason", [
    (lambda path: path.chmod(0o444), "a.c is read-only"),
    (lambda path: os.link(path, path.with_name("other")), "a.c has other hard links"),
])
def test_a_protected_file_is_left_and_named(project, protect, reason):
    protect(project.write({"a.c": RESCAN, "b.c": RESCAN}).root / "a.c")
    done = project.tool("check", "--fix")
    assert done.returncode == 1 and reason in done.stderr
    assert (project.read("a.c"), project.read("b.c")) == (RESCAN, FIXED)


def test_a_failed_write_changes_no_file(project):
    large = RESCAN + "/*" + "." * 100000 + "*/\n"
    project.write({"a.c": RESCAN, "b.c": large})
    done = project.tool("check", "--fix", "--no-cache",
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000)))
    assert done.returncode == 2 and "b.c" in done.stderr and "no fix was applied" in done.stderr
    assert (project.read("a.c"), project.read("b.c")) == (RESCAN, large)
    assert sorted(path.name for path in project.root.iterdir()) == ["a.c", "b.c", "compile_commands.json", "stringent.yaml"]


def test_a_fix_that_breaks_another_source_is_dropped_alone(project):
    header = "static inline " + COMPARE
    project.write({"a.h": header, "a.c": '#include "a.h"\n' + RESCAN, "b.c": 'static int strcmp;\n#include "a.h"\n'})
    done = project.tool("check", "--fix", "--unsafe-fixes")
    assert done.returncode == 1 and "b.c would not compile" in done.stderr
    assert project.read("a.h") == header and project.read("a.c").endswith(FIXED)


def test_no_safe_fix_for_what_another_configuration_writes(project):
    source = """\
        #include <assert.h>
        #include <stdio.h>
        int patch(char *text);
        static char first[] = "written when debugging";
        static char second[] = "written in an assertion";
        void show(void) {
        #ifndef NDEBUG
          first[0] = 'W';
        #endif
          assert(patch(second));
          printf("%s %s", first, second);
        }
        """
    assert project.write({"a.c": source}, ["-DNDEBUG"]).findings() == []


def test_changed_lines_follow_clang_format(project):
    project.write({"a.c": RESCAN + "int  untouched ;\n", ".clang-format": "SpaceBeforeAssignmentOperators: false\n"})
    project.tool("check", "--fix")
    assert "text_length= strlen(text);" in project.read("a.c") and "int  untouched ;" in project.read("a.c")


def test_diff_changes_nothing_and_applies(project):
    done = project.write({"a b.c": RESCAN}).tool("check", "--diff")
    assert done.returncode == 1 and project.read("a b.c") == RESCAN
    (project.root / "fix.patch").write_text(done.stdout)
    project.git("apply", "fix.patch")
    assert project.read("a b.c") == FIXED


def test_exported_fixes_are_the_safe_ones(project):
    project.write({"a.c": RESCAN + COMPARE, "out/.keep": ""}).tool("check", "--export-fixes", "out/fixes.yaml")
    run(f"clang-apply-replacements-{LLVM}", "out", cwd=project.root)
    assert project.read("a.c") == FIXED + COMPARE


def test_exported_fixes_are_those_that_fix_would_make(project):
    walk = "g_utf8_get_char(g_utf8_offset_to_pointer(text, i))"
    project.write({"out/.keep": "", "a.c": f"""\
        #include <glib.h>
        int balance(const char *text) {{
          int depth = 0;
          for (glong i = 0; i < g_utf8_strlen(text, -1); i++) {{
            depth += {walk} == '(';
            depth -= {walk} == ')';
          }}
          return depth;
        }}
        """}, uses=["glib-2.0"])
    original = project.read("a.c")
    project.tool("check", "--shard", "1/1", "-o", "shard")
    project.tool("merge", "shard", "--export-fixes", "merged.yaml")
    project.tool("check", "--export-fixes", "out/fixes.yaml")
    assert project.read("merged.yaml") == project.read("out/fixes.yaml")
    run(f"clang-apply-replacements-{LLVM}", "out", cwd=project.root)
    exported = project.read("a.c")
    project.write({"a.c": original}).tool("check", "--fix")
    assert original != exported == project.read("a.c")


def test_many_fixes_that_break_a_source_are_told_from_the_rest(project):
    functions = [COMPARE.replace("is_yes", f"f{n}").replace("{", "{ int strcmp;" * (n % 2) or "{") for n in range(200)]
    done = project.write({"a.c": "".join(functions)}).tool("check", "--fix", "--unsafe-fixes")
    assert done.stderr.count("a.c would not compile") == 100 == project.read("a.c").count("strcmp(word")


@pytest.mark.parametrize("opening, closing", [("", ""), ("namespace n {\nstruct S {\n", "};\n}\n")])
def test_many_fixes_are_formatted_as_one_is(project, opening, closing):
    def fixed(count):
        body = RESCAN.removeprefix("#include <string.h>\n")
        text = "".join(body.replace("count_spaces", f"f{n:03}") for n in range(count))
        project.write({"a.cpp": f"#include <string.h>\n{opening}{text}{closing}", ".clang-format": "ColumnLimit: 30\n"})
        project.tool("check", "--fix")
        return project.read("a.cpp").removesuffix(closing).split("int f")[1:]
    expected = fixed(3)[1][3:]
    assert "const size_t text_length =\n" in expected
    assert {function[3:] for function in fixed(300)[1:-1]} == {expected}


def test_the_plugin_offers_unsafe_fixes_only_on_request(project):
    tidy = [f"clang-tidy-{LLVM}", f"--load={PLUGIN}", "--checks=-*,stringent-*", "--fix-notes", "a.c"]
    run(*tidy, cwd=project.write({"a.c": RESCAN + COMPARE}).root)
    assert project.read("a.c") == FIXED + COMPARE
    run(*tidy, "--config={CheckOptions: {StringentUnsafeFixes: true}}", cwd=project.root)
    assert 'strcmp(word, "yes") == 0' in project.read("a.c")


def test_generated_programs_keep_their_behaviour():
    applied, changed = try_programs(first=0, count=200)
    assert applied > 20 and changed == []
