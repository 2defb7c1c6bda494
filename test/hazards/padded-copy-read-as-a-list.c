// about: a second terminator ends the list
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int f(void) {
    char *b = calloc(1, 64);
    strcpy(b, "only entry of list");
    int n = 0;
    for (const char *q = b; strlen(q); q += strlen(q) + 1)
        n++;
    free(b);
    return n;
}

int main(void) { printf("%d %d\n", f(), f()); }
