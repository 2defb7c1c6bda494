// about: filling a table of separators is not decoding, and asking for the same field for each guest is not a walk by character
// uses: glib-2.0
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

static char separates[256];

static const char *skip_field(const char *at) {
  if (!separates[','])
    for (const char *mark = ",;|"; *mark; mark++)
      separates[(unsigned char)*mark] = 1;
  while (*at)
    if (separates[(unsigned char)*at++])
      break;
  return at;
}

static const char *field(const char *menu, int wanted) {
  const char *at = menu;
  for (int passed = 0; passed < wanted; passed++)
    at = skip_field(at);
  return at;
}

int course_of_the_day(void) { return getenv("DESSERT_DAY") ? 2 : 1; }

void serve(const char *menu, char **guests, int count) {
  for (int g = 0; g < count; g++)
    printf("%s gets %.8s\n", guests[g], field(menu, course_of_the_day()));
}

void spell(const char *menu, long letters) {
  for (long n = 0; n < letters; n++)
    printf("%u\n", g_utf8_get_char(g_utf8_offset_to_pointer(menu, n))); // expect: utf8-index-in-loop
}

int main(int argc, char **argv) {
  serve(argv[argc - 1], argv, argc - 1);
  spell(argv[argc - 1], g_utf8_strlen(argv[argc - 1], -1));
  return 0;
}
