// about: realloc also frees the old block
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reset(char *old) {
    char *msg = realloc(old, 32);
    if (!msg)
        return;
    strcpy(msg, "connection was closed");
    puts(msg);
    free(msg);
}

int main(void) {
    for (int i = 0; i < 3; i++)
        reset(malloc(8));
}
