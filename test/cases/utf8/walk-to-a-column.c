// about: finding a column walks from the start of the line
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *at(const char *line, unsigned column) {
    unsigned col = 0;
    for (; *line; line++) {
        col += *line == '\t' ? 8 : 1;
        if (col >= column)
            return line;
    }
    return NULL;
}

void f(const char *s, int len, long *out) {
    for (int i = 0; i < len; i++)
        out[i] = at(s, i) != NULL; // expect: utf8-index-in-loop
}
