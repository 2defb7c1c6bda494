// about: both names are interned, but one in GLib's quark table and the other in a libxml2 dictionary
// uses: glib-2.0 libxml-2.0
// run: fixed
#include <glib.h>
#include <libxml/parser.h>
#include <libxml/dict.h>
#include <string.h>

struct handler {
    GQuark element;
    int seen;
};

static void start_element(struct handler *h, xmlDictPtr names, const char *raw, int length)
{
    const char *name = (const char *)xmlDictLookup(names, (const xmlChar *)raw, length);
    if (name == NULL)
        return;
    const char *wanted = g_quark_to_string(h->element);
    if (wanted && strcmp(name, wanted) == 0)
        h->seen++;
}

int main(void)
{
    xmlDictPtr names = xmlDictCreate();
    struct handler h = {g_quark_from_static_string("track"), 0};
    start_element(&h, names, "track id='1'", 5);
    start_element(&h, names, "album id='2'", 5);
    xmlDictFree(names);
    return h.seen != 1;
}
