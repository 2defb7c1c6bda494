// about: the one function that a constant table leads to rewrites the static result that the caller still holds
#include <stdio.h>

static const char *note_name(int pitch)
{
    static char name[16];
    snprintf(name, sizeof name, "%c%d", "CDEFGAB"[pitch % 7], pitch / 7);
    return name;
}

struct effect {
    const char *(*describe)(int pitch);
};

struct meter {
    const char *(*loudness)(long pitch);
};

static const char *describe_echo(int pitch) { return note_name(pitch + 7); }
static const char *loudness_flat(long pitch) { return pitch > 30 ? "soft" : "loud"; }

static const struct effect echo = {describe_echo};
static const struct meter flat = {loudness_flat};

static void list_effect(int pitch)
{
    char played_copy[16];
    snprintf(played_copy, sizeof played_copy, "%s", note_name(pitch));
    const char *played = played_copy;
    printf("echo at %s\n", echo.describe(pitch));
    printf("triggered by %s\n", played);
}

static void list_level(int pitch)
{
    const char *played = note_name(pitch);
    const char *level = flat.loudness(pitch);
    printf("%s is %s\n", played, level);
}

int main(void)
{
    list_effect(28);
    list_level(28);
    return 0;
}
