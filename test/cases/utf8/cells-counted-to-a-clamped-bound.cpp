// about: the text is an array of cells, and the bound is clamped to its size
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Cell {
    char character, attribute;
};

static size_t aux(char c) {
    return (c & 0xe0) == 0xc0 ? 1 : (c & 0xf0) == 0xe0 ? 2 : 0;
}

struct Line {
    size_t length;
    Cell *cells;

    unsigned utf_length(size_t f, size_t t) const {
        size_t m = t < length ? t : length, r = m - f;
        for (int i = f; i < m; i++) {
            char &ch = cells[i].character;
            size_t k = aux(ch);
            r -= k;
            i += k;
        }
        return r;
    }
};

void f(const Line &l, unsigned *out) {
    for (size_t i = 0; i < l.length; i++)
        out[i] = l.utf_length(0, i); // expect: utf8-index-in-loop
}
