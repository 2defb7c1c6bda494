// about: a helper of the project fills the static buffer; another helper only reads its static, which is fine
#include <stdio.h>
#include <string.h>

static void write_clock(char *out, size_t room, int minutes)
{
    snprintf(out, room, "%02d:%02d", minutes / 60, minutes % 60);
}

static const char *clock_text(int minutes)
{
    static char face[16];
    write_clock(face, sizeof face, minutes);
    return face;
}

static void trace(const char *text, int minutes)
{
    fprintf(stderr, "%s at minute %d\n", text, minutes);
}

static const char *zone_text(int minutes)
{
    static const char zone[8] = "UTC";
    trace(zone, minutes);
    return zone;
}

static void show_hours(int opens, int closes)
{
    char first[16];
    snprintf(first, sizeof first, "%s", clock_text(opens));
    printf("open %s to %s\n", first, clock_text(closes));
    printf("zones %s and %s\n", zone_text(opens), zone_text(closes));
}

int main(void)
{
    show_hours(540, 1050);
    return 0;
}
