// about: a search for the terminator walks the whole text, as strcat does
// flags: -D_GNU_SOURCE
#include <string.h>

static void emit(char *sql, const char *s) {
    strcpy(strchr(sql, 0), s);
}

void in_list(char *sql, char **ids) {
    while (*ids)
        emit(sql, *ids++); // expect: utf8-length-in-loop
}
