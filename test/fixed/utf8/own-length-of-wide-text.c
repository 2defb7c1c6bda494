// about: in C, wchar_t is a typedef
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int ulen(const wchar_t *u) {
    int i = 0;
    while (*u != (wchar_t)0) {
        u++;
        i++;
    }
    return i;
}

long f(const wchar_t *s) {
    long n = 0;
    const int s_length = ulen(s);
    for (long i = 0; i < s_length; i++)
        n += s[i] == 32;
    return n;
}
