// about: without the call, the if would take the next statement
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void f(int own) {
    char *p = strdup("connection was closed");
    puts(p);
#ifdef ALT
    if (own)
#endif
        free(p);
    puts("done");
}

int main(void) {
    f(1);
    f(0);
    return 0;
}
