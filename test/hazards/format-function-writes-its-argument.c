// about: a format attribute promises nothing about writes
// flags: -std=gnu17
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static const char *last;

__attribute__((format(printf, 1, 2))) static void note(const char *f, ...) {
    va_list a;
    va_start(a, f);
    char *s = va_arg(a, char *);
    for (char *p = s; *p; p++)
        if (*p == '\n')
            *p = ' ';
    printf(f, s);
    va_end(a);
}

static void f(void) {
    char *p = strdup("first line\nsecond line");
    note("%s\n", p);
    free(p);
}

int main(void) {
    f();
    f();
}
