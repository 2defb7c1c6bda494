// about: in a main program, GValue, quark and intern calls copy a literal although each has a static variant that does not
// uses: gobject-2.0
// run: same
#include <glib-object.h>

static GQuark
importer_error_quark (void)
{
  return g_quark_from_static_string ("photo-importer-error-quark");
}

static const gchar *
sidecar_type (void)
{
  return g_intern_static_string ("application/rdf+xml");
}

static void
get_default_album (GValue *value)
{
  g_value_set_static_string (value, "Recently imported pictures");
}

int
main (void)
{
  GValue v = G_VALUE_INIT;

  g_value_init (&v, G_TYPE_STRING);
  get_default_album (&v);
  g_print ("%s\n", g_value_get_string (&v));
  g_value_unset (&v);
  g_print ("%s %s\n", g_quark_to_string (importer_error_quark ()), sidecar_type ());
  return 0;
}
