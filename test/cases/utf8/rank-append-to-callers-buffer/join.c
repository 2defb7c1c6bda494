#include "join.h"

#include <stdio.h>
#include <string.h>

void append_flags(char *out, size_t room, unsigned flags) {
    for (unsigned bit = 0; flags != 0; bit++, flags >>= 1) {
        char word[16];
        snprintf(word, sizeof word, "f%u=%u ", bit, flags & 1);
        strncat(out, word, room - strlen(out) - 1); // may: utf8 low
    }
}

void append_blocks(char *out, const unsigned *blocks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char word[16];
        snprintf(word, sizeof word, "%u,", blocks[i]);
        strcat(out, word); // expect: utf8-length-in-loop high
    }
}
