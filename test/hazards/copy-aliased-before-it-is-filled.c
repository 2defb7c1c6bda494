// about: another pointer takes the block before the fill
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void f(int err) {
    char *msg = calloc(1, 64);
    const char *shown;
    shown = msg;
    if (err)
        strcpy(msg, "the device did not answer");
    printf("[%s]\n", shown);
    free(msg);
}

int main(void) {
    f(0);
    f(1);
}
