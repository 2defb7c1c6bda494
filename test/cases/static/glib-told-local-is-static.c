// about: a property getter tells its caller's GValue that a local array is static; the copying setter, and the static one on a constant, are right
// uses: gobject-2.0
#include <glib-object.h>

enum { PROP_RESOLUTION = 1, PROP_REFRESH, PROP_CONNECTOR };

struct monitor {
    int width, height, hertz;
    gboolean internal;
};

void monitor_get_property(const struct monitor *monitor, guint property, GValue *value)
{
    char text[32]; // may: static
    switch (property) {
    case PROP_RESOLUTION:
        g_snprintf(text, sizeof text, "%dx%d", monitor->width, monitor->height);
        g_value_set_static_string(value, text); // expect: static-stack-pointer
        break;
    case PROP_REFRESH:
        g_snprintf(text, sizeof text, "%d Hz", monitor->hertz);
        g_value_set_string(value, text);
        break;
    case PROP_CONNECTOR:
        g_value_set_static_string(value, monitor->internal ? "eDP" : "HDMI");
        break;
    }
}
