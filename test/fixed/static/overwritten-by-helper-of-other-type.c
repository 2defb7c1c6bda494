// about: a helper that returns nothing calls the formatter while its caller still holds an earlier result
#include <stdio.h>

static const char *shelf_code(int shelf)
{
    static char code[16];
    snprintf(code, sizeof code, "S-%03d", shelf);
    return code;
}

static void log_arrival(int shelf) { printf("arrived at %s\n", shelf_code(shelf)); }
static void log_weight(int kilos) { printf("weighs %d kg\n", kilos); }

static void move_crate(int from, int to)
{
    char origin_copy[16];
    snprintf(origin_copy, sizeof origin_copy, "%s", shelf_code(from));
    const char *origin = origin_copy;
    log_arrival(to);
    printf("%s is free now\n", origin);
}

static void weigh_crate(int shelf, int kilos)
{
    const char *place = shelf_code(shelf);
    log_weight(kilos);
    printf("it stays on %s\n", place);
}

int main(void)
{
    move_crate(4, 250);
    weigh_crate(250, 12);
    return 0;
}
