// about: a helper that compares two texts stops where they differ, so it walks to no offset
#include <stddef.h>

struct nick {
    const char *name;
    int size;
    struct nick *next;
};

static const char *next_char(const char *at)
{
    for (++at; (*at & 0xC0) == 0x80;)
        ++at;
    return at;
}

static int order(const char *left, const char *right)
{
    while (left && *left && right && *right) {
        const int gap = *left - *right;
        if (gap != 0)
            return gap;
        left = next_char(left);
        right = next_char(right);
    }
    return 0;
}

static int order_up_to(const char *left, const char *right, int most)
{
    for (int seen = 0; seen < most && *left && *right; seen++) {
        const int gap = *left - *right;
        if (gap != 0)
            return gap;
        left = next_char(left);
        right = next_char(right);
    }
    return 0;
}

const struct nick *find(const struct nick *all, const char *wanted)
{
    for (const struct nick *one = all; one; one = one->next)
        if (order(wanted, one->name) == 0 || order_up_to(wanted, one->name, one->size) == 0)
            return one;
    return NULL;
}
