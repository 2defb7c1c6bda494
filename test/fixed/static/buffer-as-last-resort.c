// about: a function that formats a name only for an object without one clashes only if both lack one; one that has only literals besides always does
#include <stdio.h>

struct node {
    const char *name;
    int number;
};

static const char *name_of(const struct node *node)
{
    static char made_up[16];
    if (node->name)
        return node->name;
    snprintf(made_up, sizeof made_up, "n%d", node->number);
    return made_up;
}

static const char *number_of(const struct node *node)
{
    static char digits[16];
    if (node->number < 0)
        return "none";
    snprintf(digits, sizeof digits, "%d", node->number);
    return digits;
}

void print_edge(const struct node *from, const struct node *to)
{
    printf("%s -> %s\n", name_of(from), name_of(to));
    char first2[16];
    snprintf(first2, sizeof first2, "%s", number_of(from));
    printf("%s -> %s\n", first2, number_of(to));
}
