// about: a function that calls itself with the same arguments tries again; it goes through no text
// uses: glib-2.0
#include <glib.h>

struct editor {
    const char *line;
    long column;
    int wrapped;
};

long read_column(void);

gunichar under_cursor(struct editor *editor)
{
    const long column = read_column();
    const gunichar found = g_utf8_get_char(g_utf8_offset_to_pointer(editor->line, column));
    if (found == 0 && !editor->wrapped++)
        return under_cursor(editor);
    return found;
}
