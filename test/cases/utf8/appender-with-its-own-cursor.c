// about: the appender finds the end with a local cursor, behind a wrapper
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t cat(char *dst, const char *s, size_t n) {
    char *d = dst;
    while (n-- != 0 && *d != 0)
        d++;
    while (*s && n-- > 1)
        *d++ = *s++;
    *d = 0;
    return d - dst;
}

size_t wrap(char *a, const char *b, size_t z) {
    return cat(a, b, z);
}

void f(char *out, size_t size, char **parts, size_t count) {
    for (size_t i = 0; i < count; i++)
        wrap(out, parts[i], size); // expect: utf8-length-in-loop
}
