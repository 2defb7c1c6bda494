// about: the helper looks for the end of a static text on each call
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static char *opts;

static void add(const char *s) {
    if (!opts)
        opts = strdup(s);
    else {
        opts = realloc(opts, strlen(opts) + strlen(s) + 1);
        strcat(opts, s);
    }
}

void f(char **parts, size_t count) {
    for (size_t i = 0; i < count; i++)
        add(parts[i]); // expect: utf8-length-in-loop
}
