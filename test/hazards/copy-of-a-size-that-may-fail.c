// about: the allocation may fail for a size that the caller chooses
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void f(size_t n) {
    char *p = malloc(n);
    if (!p) {
        puts("too big");
        return;
    }
    strcpy(p, "connection closed");
    puts(p);
    free(p);
}

int main(void) {
    f(64);
    f((size_t)-1 / 2);
}
