// about: a helper measures a record's text to find where to append, and a loop calls it for the same record once for each piece
#include <stdlib.h>
#include <string.h>

struct caption {
    char *words;
};

static void caption_extend(struct caption *caption, const char *more)
{
    size_t have = strlen(caption->words); // may: utf8
    size_t extra = strlen(more);
    char *grown = realloc(caption->words, have + extra + 1);
    if (!grown)
        abort();
    memcpy(grown + have, more, extra + 1);
    caption->words = grown;
}

void merge_cues(struct caption *whole, const char *const *cues, size_t count)
{
    for (size_t n = 0; n < count; n++)
        caption_extend(whole, cues[n]); // expect: utf8-length-in-loop
}

/* Another caption in each pass. */
void end_each(struct caption *captions, size_t count, const char *ending)
{
    for (size_t n = 0; n < count; n++)
        caption_extend(&captions[n], ending);
}
// exempts: utf8-length-in-loop: each pass starts the text afresh
