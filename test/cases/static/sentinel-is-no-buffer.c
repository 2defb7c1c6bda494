// about: a static that stands for "nothing" is no buffer, and a call that is seldom made shows no overwrite
#include <stdio.h>

struct item {
    int weight;
};

static struct item bare_hands;
struct item *find_item(int slot);

static struct item *choose(int slot, int (*allowed)(struct item *))
{
    struct item *chosen = &bare_hands;
    if (slot > 0 && !allowed(chosen))
        return find_item(slot);
    return &bare_hands;
}

int both(int (*allowed)(struct item *))
{
    struct item *left = choose(1, allowed);
    struct item *right = choose(2, allowed);
    return left->weight + right->weight;
}

static const char *owned_by(const char *name)
{
    static char text[64];
    snprintf(text, sizeof text, "%s's", name);
    return text;
}

static const char *describe(int kind, const char *name)
{
    if (kind == 7)
        printf("%s remains\n", owned_by(name));
    return name;
}

void announce(const char *hero) { printf("%s %s\n", owned_by(hero), describe(1, "scroll")); }
