// about: a field lies past the terminator
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct hdr {
    char magic[24];
    int size;
};

static int f(void) {
    char *b = calloc(1, sizeof(struct hdr));
    strcpy(b, "ustar archive");
    int n = ((const struct hdr *)b)->size;
    free(b);
    return n;
}

int main(void) { printf("%d %d\n", f(), f()); }
