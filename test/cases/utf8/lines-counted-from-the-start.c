// about: the line of each offset is found by counting from the first byte
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int lines(const char *s, int from, int len) {
    int n = 0;
    while (len--)
        if (s[from++] == '\n')
            ++n;
    return n;
}

void f(const char *s, int len, long *out) {
    for (int i = 0; i < len; i++)
        out[i] = lines(s, 0, i); // expect: utf8-index-in-loop
}
