// about: direct hashing with freshly split or duplicated words as keys makes every occurrence a new entry; NULL, NULL means the same
// uses: glib-2.0
// run: fixed
#include <glib.h>

static guint distinct_words(const gchar *text)
{
    GHashTable *seen = g_hash_table_new(g_str_hash, g_str_equal);
    gchar **words = g_strsplit(text, " ", -1);
    for (gchar **w = words; *w != NULL; w++)
        g_hash_table_add(seen, *w);
    guint n = g_hash_table_size(seen);
    g_hash_table_unref(seen);
    g_strfreev(words);
    return n;
}

typedef struct {
    GHashTable *ports;
} Services;

static void services_init(Services *self)
{
    self->ports = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void services_add(Services *self, const gchar *name, gint port)
{
    g_hash_table_insert(self->ports, g_ascii_strdown(name, -1), GINT_TO_POINTER(port));
}

int main(void)
{
    Services s;
    services_init(&s);
    services_add(&s, "IMAP", 143);
    gint port = GPOINTER_TO_INT(g_hash_table_lookup(s.ports, "imap"));
    g_hash_table_unref(s.ports);
    return !(port == 143 && distinct_words("to be or not to be") == 4);
}
