// about: a function duplicates one of its literals, and its callers only read the copy
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <string.h>

static char *state_name(int running) { // expect: literal-return
  return running ? strdup("running") : strdup("stopped");
}

void show_state(int running) { printf("the pump is %s\n", state_name(running)); }
