// about: a private array of names is handed only to a private helper that reads it, so both could be const; one that is sorted could not
// run: same
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *const planets[] = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn"};
static char *moons[] = {"Titan", "Io", "Phobos", "Europa", "Triton", "Rhea"};

static void print_row(char *const *names, size_t count)
{
    for (size_t n = 0; n < count; n++)
        printf("%s%c", names[n], n + 1 < count ? ' ' : '\n');
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int main(void)
{
    print_row(planets, sizeof planets / sizeof *planets);
    qsort(moons, sizeof moons / sizeof *moons, sizeof *moons, by_name);
    print_row(moons, sizeof moons / sizeof *moons);
    return 0;
}
