// about: a walk in the branch that makes the loop's condition fail is made once
// uses: glib-2.0
#include <glib.h>

void draw(const char *text);
gboolean is_marked(long offset);

void draw_from_mark(const char *text, long size)
{
    gboolean found = FALSE;
    for (long at = 0; !found && at < size; at++)
        if (is_marked(at)) {
            draw(g_utf8_offset_to_pointer(text, at));
            found = TRUE;
        }

    for (long at = 0; at < size;)
        if (is_marked(at)) {
            draw(g_utf8_offset_to_pointer(text, at));
            at = size;
        } else {
            draw(g_utf8_offset_to_pointer(text, at)); // expect: utf8-index-in-loop
            at++;
        }
}

void draw_while_marked(const char *text)
{
    long at = 0;
    gboolean again;
    do {
        draw(g_utf8_offset_to_pointer(text, at)); // expect: utf8-index-in-loop
        again = FALSE;
        if (is_marked(++at))
            again = TRUE;
    } while (again);
}
