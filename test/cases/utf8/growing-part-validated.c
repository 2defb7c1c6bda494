// about: a validator reads all that it is given
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Bool valid(const char *s, size_t len) {
    size_t i = 0;
    while (i < len) {
        if (!(s[i] & 0x80))
            i++;
        else if ((s[i] & 0xe0) == 0xc0)
            i += 2;
        else if ((s[i] & 0xf0) == 0xe0)
            i += 3;
        else
            return 0;
    }
    return 1;
}

void f(const char *s, int len, long *out) {
    for (int i = 0; i < len; i++)
        out[i] = valid(s, i); // expect: utf8-index-in-loop
}
