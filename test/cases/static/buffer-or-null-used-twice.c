// about: a wrapper returns a formatter's static buffer, or null when there is no seat, and two of its results are arguments of one call; one result beside a constant is fine
#include <stdio.h>

void print_swap(const char *from, const char *to);

static const char *format_seat(int seat)
{
    static char label[16]; // may: static
    snprintf(label, sizeof label, "%d%c", seat / 6 + 1, 'A' + seat % 6);
    return label;
}

static const char *seat_or_null(int seat)
{
    return seat >= 0 ? format_seat(seat) : NULL;
}

static const char *cabin_or_null(int seat)
{
    return seat < 0 ? NULL : seat < 24 ? "business" : "economy";
}

void confirm_move(int old_seat, int new_seat)
{
    print_swap(seat_or_null(old_seat), seat_or_null(new_seat)); // expect: static-shared-buffer
    print_swap(cabin_or_null(old_seat), cabin_or_null(new_seat));
    print_swap(cabin_or_null(new_seat), seat_or_null(new_seat));
}
