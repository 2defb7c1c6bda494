// about: the body moves cursors properly, but the condition recounts the unchanged prefix on every pass
// uses: glib-2.0
// run: same
#include <glib.h>
#include <stdio.h>

gboolean starts_with_any_case(const gchar *word, const gchar *prefix)
{
    const gchar *w = word;
    const gchar *p = prefix;

    const glong prefix_length = g_utf8_strlen(prefix, -1);
    for (int k = 0; k < prefix_length; k++) {
        if (g_unichar_tolower(g_utf8_get_char(w)) != g_unichar_tolower(g_utf8_get_char(p)))
            return FALSE;
        w = g_utf8_next_char(w);
        p = g_utf8_next_char(p);
    }
    return TRUE;
}

int main(void)
{
    printf("%d\n", starts_with_any_case("Привет, мир", "ПРИВ"));
    printf("%d\n", starts_with_any_case("Привет, мир", "ПРИЗ"));
    printf("%d\n", starts_with_any_case("é", "Él"));
    return 0;
}
