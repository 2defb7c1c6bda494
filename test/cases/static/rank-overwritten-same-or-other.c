// about: a helper calls localtime again while its result is held; given the same moment it changes nothing, and given another it changes the date that is printed
// flags: -O2
#include <stdio.h>
#include <time.h>

static int is_weekend(time_t moment) {
    const struct tm *parts = localtime(&moment);
    return parts->tm_wday == 0 || parts->tm_wday == 6;
}

static void print_loan(time_t borrowed) {
    const struct tm *day = localtime(&borrowed);
    int weekend = is_weekend(borrowed); // may: static-shared-buffer low
    printf("borrowed on %02d/%02d%s\n", day->tm_mday, day->tm_mon + 1, weekend ? " (self-service)" : ""); // may: static low
}

static void print_reminder(time_t borrowed, time_t due) {
    const struct tm *day = localtime(&borrowed);
    int weekend = is_weekend(due); // expect: static-shared-buffer high
    printf("borrowed on %02d/%02d%s\n", day->tm_mday, day->tm_mon + 1, weekend ? ", return by the hatch" : ""); // may: static high
}

int main(void) {
    const time_t borrowed = 1700000000;
    print_loan(borrowed);
    print_reminder(borrowed, borrowed + 18 * 86400);
    return 0;
}
