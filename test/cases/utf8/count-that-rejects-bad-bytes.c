// about: a count that gives up on a bad lead byte still goes through all of a good text
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int utf8_strlen(const char *buf, int buf_len) {
    int len = 0;
    const char *end = buf + buf_len;
    for (len = 0; buf < end; len++) {
        if (!(*buf & 0x80))
            buf++;
        else if ((*buf & 0xe0) == 0xc0)
            buf += 2;
        else if ((*buf & 0xf0) == 0xe0)
            buf += 3;
        else
            return -1;
        if (buf > end)
            return -1;
    }
    return len;
}

void f(const char *s, int len, long *out) {
    for (int i = 0; i < len; i++)
        out[i] = utf8_strlen(s, i); // expect: utf8-index-in-loop
}
