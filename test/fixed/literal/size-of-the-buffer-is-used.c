// about: sizeof changes if the pointer becomes an array or the array a pointer, and the padded field is read past the end of the literal
// run: same
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t argument_cost(void)
{
    const char *arg = "--no-run-if-input-is-empty";
    size_t cost = sizeof arg + strlen(arg) + 1;
    return cost;
}

static unsigned checksum(const char *p, size_t n)
{
    unsigned sum = 0;
    while (n--)
        sum = sum * 31 + (unsigned char)*p++;
    return sum;
}

static unsigned volume_label_sum(void)
{
    char label[40] = "unnamed removable volume";
    return checksum(label, sizeof label);
}

static unsigned publisher_field_sum(void)
{
    const char *field = "mastered by the image builder";
    unsigned sum = checksum(field, 128);
    return sum;
}

int main(void)
{
    printf("%zu %u %u\n", argument_cost(), volume_label_sum(), publisher_field_sum());
    return 0;
}
// not rewritten: field: the check is about variables
