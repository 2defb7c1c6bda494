// about: g_source_set_name copies a literal, although g_source_set_static_name exists; a built name must be copied
// uses: glib-2.0
#include <glib.h>

static GSource *blink_timer(guint interval)
{
    GSource *timer = g_timeout_source_new(interval);
    g_source_set_static_name(timer, "cursor blink");
    return timer;
}

static GSource *numbered_timer(guint interval)
{
    GSource *timer = g_timeout_source_new(interval);
    char name[32];
    g_snprintf(name, sizeof name, "every %u ms", interval);
    g_source_set_name(timer, name);
    return timer;
}

int main(void)
{
    for (guint interval = 100; interval < 400; interval += 100) {
        g_source_unref(blink_timer(interval));
        g_source_unref(numbered_timer(interval));
    }
    return 0;
}
