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
