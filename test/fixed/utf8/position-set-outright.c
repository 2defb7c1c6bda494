// about: the bound is recounted in each pass; that the index is now and then set outright, further ahead, does not change that
// uses: glib-2.0
#include <glib.h>

struct cut {
    glong first, last;
};

/* Cuts are sorted, and do not overlap. */
glong letters_kept(const char *transcript, const struct cut *cuts, int cut_count)
{
    glong kept = 0;
    int next = 0;
    const glong transcript_length = g_utf8_strlen(transcript, -1);
    for (glong at = 0; at < transcript_length; at++) {
        if (next < cut_count && cuts[next].first == at)
            at = cuts[next++].last;
        else
            kept++;
    }
    return kept;
}

glong letters_kept_counted_once(const char *transcript, const struct cut *cuts, int cut_count)
{
    const glong total = g_utf8_strlen(transcript, -1);
    glong kept = 0;
    int next = 0;
    for (glong at = 0; at < total; at++) {
        if (next < cut_count && cuts[next].first == at)
            at = cuts[next++].last;
        else
            kept++;
    }
    return kept;
}
