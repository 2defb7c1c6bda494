// about: one call holds a static buffer's results for two different enumerators; the same enumerator twice gives the same text
#include <stdio.h>

enum valve { INLET, OUTLET, BYPASS };

extern int opening_percent[3];

static const char *valve_state(enum valve valve)
{
    static char state[32];
    snprintf(state, sizeof state, "V%d at %d%%", (int)valve + 1, opening_percent[valve]);
    return state;
}

static const char *valve_tag(enum valve valve)
{
    static char tag[16];
    snprintf(tag, sizeof tag, "valve%d", (int)valve + 1);
    return tag;
}

void report_flow(FILE *panel)
{
    char first[32];
    snprintf(first, sizeof first, "%s", valve_state(INLET));
    fprintf(panel, "in: %s, out: %s\n", first, valve_state(OUTLET));
    fprintf(panel, "<%s>shut</%s>\n", valve_tag(BYPASS), valve_tag(BYPASS));
}
// exempts: static-shared-buffer: the same call writes the same result again
