// about: the count would come before the operand that throws
#include <stdio.h>
#include <string.h>

static size_t pos(const char *s, size_t i) {
    if (!s)
        throw 1;
    return i;
}

static int f(const char *s) {
    int n = 0;
    size_t i = 0;
    while (pos(s, i) < strlen(s))
        n += s[i++];
    return n;
}

int main(int c, char **v) {
    try {
        printf("%d\n", f(v[1]));
    } catch (int) {
        puts("missing");
    }
}
