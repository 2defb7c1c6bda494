"""How much a finding matters, by what the code around it does."""

import pytest
from support import CXX, LONG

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


@pytest.mark.parametrize("buffer, impact", [("char out[4096] = {0}", "low"), ("char *out = given", "medium")])
def test_an_array_caps_the_cost_of_appending(project, buffer, impact):
    project.write({"a.c": "#include <string.h>\n"
                          f'void pad(char *given, int n) {{ {buffer}; while (n--) strcat(out, " "); strcpy(given, out); }}'})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("second, allocations", [('"b"', 0), (LONG, 1)])
def test_an_array_of_strings_is_on_the_heap_only_if_one_of_them_is(project, second, allocations):
    project.write({"a.cpp": f'#include <string>\nextern const std::string names[] = {{"a", {second}}};\n'})
    [finding] = project.report()["findings"]
    assert finding["allocations"] == allocations == finding["message"].count("heap")


@pytest.mark.parametrize("calls, impact", [("step();", "low"), ("step(); step();", "low"), ("step(); " * 5, "medium"),
                                           ("for (;;) step();", "medium")])
def test_a_function_that_main_calls_a_few_times_pays_little(project, calls, impact):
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


READER = """\
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void show(char);
static char *slurp(FILE *in) { char *all = 0; size_t room = 0; getdelim(&all, &room, 0, in); return all; }
"""


@pytest.mark.parametrize("helper, call", [
    ("char *keep(const char *s) { return strdup(s); }", "char *text = keep({});"),
    ("char *copy(const char *s) { return strdup(s); } char *keep(const char *s) { char *c = copy(s); return c; }",
     "char *text = keep({});"),
    ("void keep(char **out, const char *s) { *out = strdup(s); }", "char *text; keep(&text, {});"),
])
@pytest.mark.parametrize("given, impact", [("name", "medium"), ("slurp(in)", "high")])
def test_a_file_that_one_caller_gives_a_helper_is_not_another_callers_text(project, helper, call, given, impact):
    project.write({"a.c": f"{READER}{helper}\n"
                          f"void load(FILE *in) {{ {call.format('slurp(in)')} puts(text); }}\n"
                          f"void spell(const char *name, FILE *in) {{ {call.format(given)}\n"
                          "  for (size_t i = 0; i < strlen(text); i++) show(text[i]); }\n"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("users, impact", [(2, "high"), (20, "medium")])
def test_one_file_does_not_make_every_string_of_the_projects_own_type_large(project, users, impact):
    uses = "".join(f"void use{n}(void) {{ struct str s = {{0}}; spell(&s); }}\n" for n in range(users))
    project.write({"a.c": f"{READER}struct str {{ char *bytes; size_t size; }};\n"
                          "void load(struct str *s, FILE *in) { s->bytes = slurp(in); }\n"
                          "void spell(struct str *s) { for (size_t i = 0; i < strlen(s->bytes); i++) show(s->bytes[i]); }\n"
                          f"{uses}"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("reader, impact", [("", "low"), ("int peek(void) { return *last; }", "high")])
def test_a_dangling_pointer_that_nothing_reads_does_no_harm(project, reader, impact):
    project.write({"a.c": f"const int *last;\n{reader}\nvoid step(void) {{ int n = 1; last = &n; }}"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("hand_on, impact", [
    ("spell(all);", "high"),
    ("for (char *line = all, *end; (end = strchr(line, '\\n')); line = end + 1) { *end = 0; spell(line); }", "medium"),
    ("static struct { char *start; } word; word.start = all + ftell(in); spell(word.start);", "medium"),
])
def test_a_piece_of_a_file_is_not_known_to_be_large(project, hand_on, impact):
    project.write({"a.c": f"{READER}void spell(const char *s) {{ for (size_t i = 0; i < strlen(s); i++) show(s[i]); }}\n"
                          f"void load(FILE *in) {{ char *all = slurp(in); {hand_on} }}\n"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("member, impact", [("int *slots", "high"), ("int slots[1]", "medium")])
def test_a_destroyed_static_is_worst_if_it_has_freed_memory(project, member, impact):
    project.write({"a.h": f"struct Table {{ {member}; ~Table(); void drop(); }};\nextern Table table;\n"
                          "struct Entry { ~Entry() { table.drop(); } };\n",
                   "a.cpp": '#include "a.h"\nTable table;\nTable::~Table() { drop(); }\nvoid Table::drop() { *slots = 0; }\n',
                   "b.cpp": '#include "a.h"\nEntry first;\nEntry second;\n'})
    findings = project.report()["findings"]
    assert [f["impact"] for f in findings] == [impact] * 2 and findings[0]["cause"] == findings[1]["cause"]


@pytest.mark.parametrize("body, impact", [("throw 1;", "low"), ("stop();", "low"), ("if (sink) stop();", "medium")])
def test_a_message_for_a_function_that_never_returns_costs_little(project, body, impact):
    project.write({"a.cpp": f"{CXX}void stop() {{ throw 1; }}\n"
                            f"void fail(const std::string &why) {{ sink = why == text; {body} }}\n",
                   "b.cpp": "#include <string>\nvoid fail(const std::string &);\n"
                            f"void test(bool ok) {{ if (!ok) fail({LONG}); }}\n"})
    assert [f["impact"] for f in project.report()["findings"]] == [impact]


@pytest.mark.parametrize("second, impacts", [
    ('#include "data.h"\nint peek(void) { return runs; }', ["high"]),
    ('#include "data.h"\nint again(void) { return ++runs; }', ["medium"]),
    ("int seen(void);\nint peek(void) { return seen(); }", []),
])
def test_a_headers_static_is_worst_where_a_source_only_reads_it(project, second, impacts):
    project.write({"data.h": "static int runs;\n#ifdef OWNER\nint seen(void) { return runs; }\n#endif\n",
                   "a.c": '#define OWNER\n#include "data.h"\nint run(void) { return ++runs; }\n', "b.c": second})
    assert [f["impact"] for f in project.report()["findings"]] == impacts
