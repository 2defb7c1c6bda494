// about: a helper shifts the line to trim it, but another has just read a new one; a loop that only drains the text is quadratic
#include <stddef.h>
#include <stdio.h>
#include <string.h>

struct text {
    char *bytes;
    size_t length;
};

int read_line(struct text *line, FILE *in);

static void drop_front(struct text *line, size_t count) {
    memmove(line->bytes, line->bytes + count, line->length - count + 1);
    line->length -= count;
}

void print_trimmed(struct text *line, FILE *in) {
    while (read_line(line, in)) {
        drop_front(line, strspn(line->bytes, " "));
        puts(line->bytes);
    }
}

void print_bytes(struct text *all) {
    while (all->length) {
        putchar(all->bytes[0]);
        drop_front(all, 1); // expect: utf8-copy-in-loop
    }
}
