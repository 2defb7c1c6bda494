// about: the helper returns its argument, which is the static buffer
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *as_is(const char *s) {
    return s;
}

static const char *render(unsigned long n) {
    static char buf[21];
    sprintf(buf, "%lu", n);
    return as_is(buf);
}

void f(long a, long b) {
    printf("%s %s", render(a), render(b)); // expect: static-shared-buffer
}
