// about: a helper's search for the end stops at a character's size, which a table gives
#include <stddef.h>
extern unsigned char step_of[256];
size_t step(const unsigned char *s) {
    size_t k, cap = step_of[*s];
    for (k = 0; *(s + k); k++)
        if (k == cap)
            break;
    return k ? k : 1;
}
size_t glyphs(const unsigned char *s) {
    size_t n = 0;
    while (*s) { s += step(s); n++; }
    return n;
}
