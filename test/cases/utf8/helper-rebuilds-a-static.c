// about: the helper copies the text of the current record on each call
// not rewritten: field: only a local is traced back to where it starts
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct prop {
    char *value;
};
static struct prop *cur;

static void enter(const char *v) {
    size_t n = strlen(cur->value) + strlen(v) + 2;
    char *p = malloc(n);
    snprintf(p, n, "%s;%s", cur->value, v);
    free(cur->value);
    cur->value = p;
}

void f(struct prop *p, char **parts, size_t count) {
    cur = p;
    for (size_t i = 0; i < count; i++)
        enter(parts[i]); // expect: utf8-copy-in-loop
}
