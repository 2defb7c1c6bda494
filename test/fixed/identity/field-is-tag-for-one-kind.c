// about: for one kind of record the field is always one of two named arrays, and the comparison is made for that kind only
// uses: glib-2.0
#include <glib.h>
#include <string.h>

enum sort { SPEECH, PAUSE };

struct cue {
    enum sort sort;
    const char *label;
};

const char short_pause[] = "beat";
const char long_pause[] = "silence";

void cue_speech(struct cue *cue, const char *speaker, int is_regular)
{
    cue->sort = SPEECH;
    if (is_regular)
        cue->label = g_intern_string(speaker);
    else
        cue->label = g_strdup(speaker);
}

void cue_pause(struct cue *cue, int is_long)
{
    cue->sort = PAUSE;
    cue->label = is_long ? long_pause : short_pause;
}

int same_pause(const struct cue *a, const struct cue *b)
{
    return a->sort == PAUSE && b->sort == PAUSE && a->label == b->label;
}

int same_speaker(const struct cue *a, const struct cue *b)
{
    return a->sort == SPEECH && b->sort == SPEECH && (a->label == b->label || (a->label && b->label && strcmp(a->label, b->label) == 0));
}
