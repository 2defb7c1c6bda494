// about: the count is taken once, but every g_utf8_offset_to_pointer call starts again from the first byte
// uses: glib-2.0
// run: same
#include <glib.h>
#include <stdio.h>

guint display_columns(const gchar *label)
{
    guint columns = 0;
    glong n_chars = g_utf8_strlen(label, -1);

    gchar *label_cursor = g_utf8_offset_to_pointer(label, 0);
    for (glong i = 0; i < n_chars; i++, label_cursor = g_utf8_next_char(label_cursor)) {
        gunichar ch = g_utf8_get_char(label_cursor);
        columns += g_unichar_iswide(ch) ? 2 : 1;
    }
    return columns;
}

int main(void)
{
    printf("%u\n", display_columns("東京 → Zürich 🚄"));
    printf("%u\n", display_columns("plain"));
    printf("%u\n", display_columns(""));
    return 0;
}
