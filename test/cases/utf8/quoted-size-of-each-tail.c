// about: the size that quoting needs is worked out for each tail
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t quoted(const char *s) {
    size_t len = 0;
    for (; *s; s++)
        if (*s == '"')
            len += 2;
        else
            len++;
    return len;
}

void f(const char *s, size_t *out) {
    for (size_t i = 0; s[i]; i++)
        out[i] = quoted(s + i); // expect: utf8-length-in-loop
}
