// about: a block is aligned, and a literal is not
// flags: -std=gnu17
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned magic(void) {
    char *a = strdup("RIFF....");
    char *b = strdup("WAVEfmt ");
    unsigned m = *(const uint32_t *)a ^ *(const uint32_t *)b;
    free(a);
    free(b);
    return m;
}

int main(void) {
    for (int i = 0; i < 2; i++)
        printf("%x\n", magic());
}
