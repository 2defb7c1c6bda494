// about: a named empty string marks the gaps in lists, and is put there through cursors
// exempts: identity-compare: the constant marks places in a list
#include <stdlib.h>
#include <string.h>

char *GAP = "";

struct product { char *factors[8]; };

static char *copy_of(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }

void add(struct product *to, int at, const char *name) { to->factors[at] = copy_of(name); }

static void blank(char **slot) { *slot = GAP; }

void cancel(struct product *from, int at) { blank(from->factors + at); }

int count(const struct product *all)
{
    int sum = 0;
    for (int i = 0; i < 8; i++)
        sum += all->factors[i] != GAP;
    return sum;
}
