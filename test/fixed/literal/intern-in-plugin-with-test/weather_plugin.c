// about: a plugin that its host can close must let GLib copy a name that stays interned, though it has no unload hook
// uses: gmodule-2.0
#include <gmodule.h>
#include <stdio.h>

static const char *channel;

G_MODULE_EXPORT const gchar *g_module_check_init(GModule *module) {
  (void)module;
  channel = g_intern_string("weather-forecast");
  return NULL;
}

G_MODULE_EXPORT void weather_announce(int degrees) {
  const char *lead = "The temperature outside is";
  printf("[%s] %s %d\n", channel, lead, degrees);
}
