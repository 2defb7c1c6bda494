// about: the result lies in a member of a static struct, so a second call overwrites it; a member set once is fine
#include <stdio.h>

struct caption {
    int serial;
    char text[32];
};

static const char *seat_caption(int row, char place)
{
    static struct caption current;
    snprintf(current.text, sizeof current.text, "row %d, seat %c", row, place);
    return current.text;
}

static const char *hall_caption(void)
{
    static struct caption fixed;
    if (fixed.serial == 0) {
        fixed.serial = 7;
        snprintf(fixed.text, sizeof fixed.text, "hall %d", fixed.serial);
    }
    return fixed.text;
}

static void announce_swap(int old_row, int new_row)
{
    char from_copy[32];
    snprintf(from_copy, sizeof from_copy, "%s", seat_caption(old_row, 'A'));
    const char *from = from_copy;
    const char *to = seat_caption(new_row, 'C');
    printf("moved from %s to %s\n", from, to);
}

static void announce_hall(void)
{
    const char *first = hall_caption();
    const char *second = hall_caption();
    printf("%s, again %s\n", first, second);
}

int main(void)
{
    announce_swap(3, 14);
    announce_hall();
    return 0;
}
