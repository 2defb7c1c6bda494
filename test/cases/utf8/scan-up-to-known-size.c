// about: sscanf measures all the rest for each number; the loop ends at a size that was taken once, not at the terminator
#include <stdio.h>
#include <string.h>

long total_rainfall(const char *readings)
{
    const size_t size = strlen(readings);
    long total = 0;
    size_t at = 0;
    while (at < size) {
        int millimetres, used;
        if (sscanf(readings + at, "%d%n", &millimetres, &used) != 1) // expect: utf8-length-in-loop
            break;
        total += millimetres;
        at += used;
    }
    return total;
}

/* Each slot ends with a terminator of its own, so a scan stops there. */
long total_of_slots(const char *slots, size_t size, size_t slot_size)
{
    long total = 0;
    for (size_t at = 0; at < size; at += slot_size) {
        int millimetres;
        if (sscanf(slots + at, "%d", &millimetres) == 1)
            total += millimetres;
    }
    return total;
}
