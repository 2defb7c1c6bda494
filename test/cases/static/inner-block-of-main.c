// about: putenv keeps an array of an inner block of main, which ends long before the variable is read
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    char pager[64];
    snprintf(pager, sizeof pager, "PAGER=%s", argc > 2 ? argv[2] : "cat");
    putenv(pager);

    if (argc > 0) {
        char owner[256];
        snprintf(owner, sizeof owner, "STARTED_BY=%s", argv[0]);
        putenv(owner); // expect: static-stack-pointer
    }

    const char *who = getenv("STARTED_BY");
    printf("%s with %s\n", who ? who : "nobody", getenv("PAGER"));
    return 0;
}
// exempts: static-stack-pointer: the storage lasts as long as the program
