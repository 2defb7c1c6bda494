// about: the string changes with the outer loop only; the inner loop walks the same row again and again
// uses: glib-2.0
#include <glib.h>

void load_level(gchar **rows, guint8 *solid, gsize pitch)
{
    for (gsize y = 0; rows[y] != NULL; y++) {
        glong cells = g_utf8_strlen(rows[y], -1);

        gchar *rows_cursor = g_utf8_offset_to_pointer(rows[y], 0);
        for (glong x = 0; x < cells; x++, rows_cursor = g_utf8_next_char(rows_cursor)) {
            const gchar *cell = rows_cursor;

            solid[y * pitch + x] = g_utf8_get_char(cell) == 0x2588;
        }
    }
}
