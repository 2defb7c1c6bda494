// about: g_strdup, with g_free or with g_autofree, copies text that is only printed
// uses: glib-2.0
// run: same
#include <glib.h>

static void greet(void) {
    gchar *hello = g_strdup("hello"); // expect: literal-heap-copy fix
    g_print("%s\n", hello);
    g_free(hello);
    hello = NULL;
    g_autofree gchar *bye = g_strdup("goodbye"); // expect: literal-heap-copy
    g_print("%s\n", bye);
    gchar *late; // expect: literal-heap-copy
    late = g_strdup_printf("assigned later");
    g_print("%s\n", late);
    g_free(late);
    static gchar *kept;
    gchar *spare = NULL;
    kept = spare = g_strdup("also stored elsewhere");
    kept[0] = 'A';
    g_free(spare);
    gchar *trimmed = g_strdup("  padded  ");
    g_print("%s\n", g_strstrip(trimmed));
    g_free(trimmed);
}

int main(void) { greet(); }
