// about: two calls are spelt alike, but the variable changes between them on the first one's line, so the second overwrites another date; a copy taken first survives
#include <stdio.h>
#include <time.h>

enum { WEEK = 7 * 24 * 60 * 60 };

void print_rental(time_t day)
{
    const char *collected = ctime(&day); day += WEEK; // may: static
    const char *returned = ctime(&day); // expect: static-shared-buffer
    printf("collect: %sreturn: %s", collected, returned); // may: static
}

void print_extension(time_t day)
{
    char until[32];
    snprintf(until, sizeof until, "%s", ctime(&day)); day += WEEK;
    const char *extended = ctime(&day);
    printf("was: %snow: %s", until, extended);
}
