// about: a jump may not pass the new declaration
#include <stdio.h>
#include <string.h>

static int f(const char *s) {
    int n = 0;
#ifdef ALT
    if (!s)
        goto done;
#endif
    for (size_t i = 0; i < strlen(s); i++)
        n += s[i];
#ifdef ALT
done:
#endif
    return n;
}

int main(int c, char **v) { printf("%d\n", f(v[1])); }
