// about: for each track a new block gets a copy of the whole playlist so far and the old one is freed; a path joined anew for each track does not grow
// uses: glib-2.0
#include <glib.h>

struct track {
    char *file;
    int seconds;
};

char *playlist_text(const GList *tracks)
{
    char *text = g_strdup("#EXTM3U\n");
    for (const GList *node = tracks; node; node = node->next) {
        const struct track *track = node->data;
        char *longer = g_strconcat(text, track->file, "\n", NULL); // expect: utf8-copy-in-loop
        g_free(text);
        text = longer; // may: utf8
    }
    return text;
}

int count_missing(const char *library, const GList *tracks)
{
    int missing = 0;
    char *path = NULL;
    for (const GList *node = tracks; node; node = node->next) {
        const struct track *track = node->data;
        char *next = g_strconcat(library, "/", track->file, NULL);
        g_free(path);
        path = next;
        missing += !g_file_test(path, G_FILE_TEST_EXISTS);
    }
    g_free(path);
    return missing;
}
