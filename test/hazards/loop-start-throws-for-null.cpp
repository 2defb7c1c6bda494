// about: the count would come before the test for null
#include <stdio.h>
#include <string.h>

static size_t skip_sign(const char *s) {
    if (!s)
        throw 1;
    return *s == '-';
}

static int digits(const char *s) {
    int n = 0;
    for (size_t i = skip_sign(s); i < strlen(s); i++)
        n += s[i] >= '0';
    return n;
}

int main(int c, char **v) {
    try {
        printf("%d\n", digits(v[1]));
    } catch (int) {
        puts("missing");
    }
}
