// about: the helper measures only up to the next tab, by a count that it works out from two pointers
#include <stddef.h>
#include <string.h>

static int next_width(const char **at, size_t *left) {
    size_t size = (**at & 0xE0) == 0xC0 ? 2 : 1;
    *at = size <= *left ? *at + size : NULL;
    *left -= size;
    return 1;
}

static int width_between(const char *start, const char *end) {
    int width = 0;
    size_t left = end - start;
    while (left) {
        width += next_width(&start, &left);
        if (!start)
            return -1;
    }
    return width;
}

int padding(const char *line) {
    int total = 0;
    for (const char *tab; (tab = strchr(line, '\t')); line = tab + 1)
        total += 8 - width_between(line, tab) % 8;
    return total;
}
