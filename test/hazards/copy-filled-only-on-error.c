// about: the block is filled only under a condition, and an arm of ?: reads it
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void f(int err, int quiet) {
    char *msg = calloc(1, 64);
    if (err)
        strcpy(msg, "the device did not answer");
    printf("[%s]\n", quiet ? "" : msg);
    free(msg);
}

int main(void) {
    f(0, 0);
    f(1, 0);
}
