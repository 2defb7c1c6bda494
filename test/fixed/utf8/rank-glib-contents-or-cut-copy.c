// about: a note of any size is indexed by character; its preview, indexed alike, is a copy of at most 120 bytes of it
// flags: -O2
// uses: glib-2.0
#include <glib.h>

static guint count_capitals(const gchar *note) {
    guint capitals = 0;
    glong n = g_utf8_strlen(note, -1);
    gchar *note_cursor = g_utf8_offset_to_pointer(note, 0);
    for (glong i = 0; i < n; i++, note_cursor = g_utf8_next_char(note_cursor))
        if (g_unichar_isupper(g_utf8_get_char(note_cursor)))
            capitals++;
    return capitals;
}

static void print_on_one_line(const gchar *preview) {
    glong n = g_utf8_strlen(preview, -1);
    gchar *preview_cursor = g_utf8_offset_to_pointer(preview, 0);
    for (glong i = 0; i < n; i++, preview_cursor = g_utf8_next_char(preview_cursor)) {
        gunichar c = g_utf8_get_char(preview_cursor);
        gchar bytes[8] = {0};
        g_unichar_to_utf8(g_unichar_isspace(c) ? ' ' : c, bytes);
        g_print("%s", bytes);
    }
}

int main(int argc, char **argv) {
    gchar *note = NULL;
    if (argc != 2 || !g_file_get_contents(argv[1], &note, NULL, NULL) || !g_utf8_validate(note, -1, NULL))
        return 1;

    gchar preview[121];
    const gchar *end;
    g_strlcpy(preview, note, sizeof preview);
    g_utf8_validate(preview, -1, &end);
    preview[end - preview] = '\0';

    print_on_one_line(preview);
    g_print("... (%u capitals)\n", count_capitals(note));
    g_free(note);
    return 0;
}
