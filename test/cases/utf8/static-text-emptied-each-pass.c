// about: a helper appends to a static line, but the loop empties that in each pass, itself or through another helper
#include <stdio.h>
#include <string.h>

static char line[8192];

static void add(const char *word) {
    strcat(line, word);
}

static void flush(void) {
    puts(line);
    line[0] = 0;
}

void print_each(char **words, int count) {
    for (int i = 0; i < count; i++) {
        add(words[i]);
        flush();
    }
    for (int i = 0; i < count; i++) {
        line[0] = 0;
        add(words[i]);
    }
}
