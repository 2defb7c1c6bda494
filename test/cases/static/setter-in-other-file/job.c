// about: a setter in another file keeps a local's address; the other pair of calls takes it back
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void log_set_prefix(const char *text);
void log_enter(const char *name);
void log_leave(void);
static char *last_title;

static void keep_copy(const char *title) { last_title = strdup(title); }

void start(int id) {
    char name[16];
    snprintf(name, sizeof name, "job %d", id);
    log_set_prefix(name); // expect: static-stack-pointer
}

void work(int id) {
    char name[16];
    snprintf(name, sizeof name, "job %d", id);
    log_enter(name);
    keep_copy(name);
    log_leave();
}
