// about: the same file gives another line each time
// flags: -D_GNU_SOURCE
#include <stdio.h>

static const char *next(FILE *in) {
    static char l[99];
    fgets(l, 99, in);
    return l;
}

void f(FILE *in) {
    char a_copy[99];
    snprintf(a_copy, sizeof a_copy, "%s", next(in));
    const char *a = a_copy;
    const char *b = next(in);
    printf("%s %s", a, b);
}
