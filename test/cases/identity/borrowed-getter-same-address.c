// about: a getter lends the same stored text on each call, so its address tells the fallback from an override
// uses: gobject-2.0
#include <glib-object.h>
#include <stdio.h>

struct badge {
  GValue nickname;
  char *honorific;
};

static const char *badge_caption(struct badge *b) {
  if (b->honorific)
    return b->honorific;
  return g_value_get_string(&b->nickname);
}

static void print_badge(struct badge *b) {
  const char *plain = g_value_get_string(&b->nickname);
  const char *caption = badge_caption(b);
  if (caption != plain)
    putchar('*');
  puts(caption);
}

static int is_host(struct badge *b) {
  return g_value_get_string(&b->nickname) == g_getenv("PARTY_HOST"); // expect: identity-compare
}

int main(int argc, char **argv) {
  struct badge b = {G_VALUE_INIT, NULL};
  g_value_init(&b.nickname, G_TYPE_STRING);
  g_value_set_string(&b.nickname, argv[0]);
  if (argc > 1)
    b.honorific = g_strdup(argv[1]);
  print_badge(&b);
  printf("%d\n", is_host(&b));
  return 0;
}
