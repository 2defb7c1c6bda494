// about: the text comes to the joiner as a pointer to void
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *join(const char *s, int size, void *context) {
    char *base = (char *)context, *r = malloc(strlen(base) + size + 2);
    strcpy(r, base);
    strncat(r, s, size);
    return r;
}

char *f(char *all, char **parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *next = join(parts[i], strlen(parts[i]), all); // expect: utf8-copy-in-loop
        free(all);
        all = next;
    }
    return all;
}
