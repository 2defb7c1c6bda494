// about: a helper adds one recipient by printing the whole list into a new block, and a loop calls it on one list for every subscriber; one call per message is linear
// uses: glib-2.0
#include <glib.h>

struct message {
    char *recipients;
    char *subject;
};

static void add_recipient(char **list, const char *address)
{
    char *old = *list;
    *list = old ? g_strdup_printf("%s, %s", old, address) : g_strdup(address); // may: utf8
    g_free(old);
}

void address_newsletter(struct message *issue, GPtrArray *subscribers)
{
    for (guint n = 0; n < subscribers->len; n++)
        add_recipient(&issue->recipients, g_ptr_array_index(subscribers, n)); // expect: utf8-copy-in-loop
}

void copy_to_archive(struct message *outbox, guint waiting, const char *archive)
{
    for (guint n = 0; n < waiting; n++)
        add_recipient(&outbox[n].recipients, archive);
}
