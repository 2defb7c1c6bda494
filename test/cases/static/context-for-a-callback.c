// about: a function that keeps its argument in a static for its own callback needs it no longer afterwards
#include <stdlib.h>

static const int *direction;

static int compare(const void *left, const void *right)
{
    return *direction * (*(const int *)left - *(const int *)right);
}

static void sort(int *numbers, size_t count, const int *how)
{
    direction = how;
    qsort(numbers, count, sizeof *numbers, compare);
}

void sort_downwards(int *numbers, size_t count)
{
    const int down = -1;
    sort(numbers, count, &down);
}
// exempts: static-stack-pointer: the callee keeps it only for its own callees
