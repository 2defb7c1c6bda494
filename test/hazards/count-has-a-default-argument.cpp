// about: the default argument reads a global that the loop changes
#include <stdio.h>
#include <string.h>
static size_t margin = 0;

static size_t width(const char *s, size_t m = margin) { return strlen(s) - m; }

static int scan(const char *s) {
    int n = 0;
    for (size_t i = 0; i < width(s); i++) {
        if (s[i] == '(')
            margin++;
        n++;
    }
    return n;
}

int main(int c, char **v) { printf("%d\n", scan(c > 5 ? v[1] : "a((b;cdef))")); }
