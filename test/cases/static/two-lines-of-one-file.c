// about: the same file gives another line each time
// flags: -D_GNU_SOURCE
#include <stdio.h>

static const char *next(FILE *in) {
    static char l[99];
    fgets(l, 99, in);
    return l;
}

void f(FILE *in) {
    const char *a = next(in);
    const char *b = next(in); // expect: static-shared-buffer
    printf("%s %s", a, b);
}
