// about: a result from a ring of four buffers is kept across a loop of more than four further calls
#include <stdio.h>

static const char *floor_name(int floor)
{
    static char slots[4][16]; // may: static
    static unsigned turn;
    char *slot = slots[turn++ % 4];
    snprintf(slot, sizeof slots[0], "floor %d", floor);
    return slot;
}

static void ride(int start)
{
    const char *origin = floor_name(start);
    for (int step = 1; step <= 10; step++)
        printf("passing %s\n", floor_name(start + step)); // expect: static-shared-buffer
    printf("came from %s\n", origin); // may: static
}

static void short_ride(int start)
{
    const char *origin = floor_name(start);
    for (int step = 1; step <= 2; step++)
        printf("passing %s\n", floor_name(start + step));
    printf("came from %s\n", origin);
}

int main(void)
{
    ride(0);
    short_ride(0);
    return 0;
}
// exempts: static-shared-buffer: the function takes turns with several buffers
