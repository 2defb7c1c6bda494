// about: the strings are const but the arrays are not, so tables that nothing writes sit in writable data; an optimiser rescues the one that is only indexed
// run: same
#include <stdio.h>
#include <string.h>

enum state { IDLE, DIALING, RINGING, TALKING, HELD, STATE_COUNT };

static const char *state_names[STATE_COUNT] = {"idle", "dialing", "ringing", "talking", "held"};

struct tone {
    const char *name;
    int low, high;
};

static const struct tone tones[] = {
    {"dial", 350, 440}, {"busy", 480, 620}, {"ring", 440, 480}, {"waiting", 440, 440},
};

static const struct tone *find_tone(const char *name)
{
    for (size_t i = 0; i < sizeof tones / sizeof *tones; i++)
        if (strcmp(tones[i].name, name) == 0)
            return &tones[i];
    return NULL;
}

int main(void)
{
    for (int s = IDLE; s < STATE_COUNT; s++)
        puts(state_names[s]);
    const struct tone *t = find_tone("busy");
    printf("%d+%d\n", t->low, t->high);
    return 0;
}
