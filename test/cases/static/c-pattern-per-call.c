// about: a C library compiles a constant pattern on each call, unless the result is kept
// uses: glib-2.0
#include <glib.h>
#include <regex.h>

gboolean is_number(const char *text) { return g_regex_match_simple("^[0-9]+$", text, 0, 0); } // expect: static-per-call

int is_word(const char *text) {
  regex_t word;
  regcomp(&word, "^[a-z]+$", REG_EXTENDED); // expect: static-per-call
  const int result = regexec(&word, text, 0, NULL, 0);
  regfree(&word);
  return result == 0;
}

gboolean is_date(const char *text) {
  static GRegex *date;
  if (!date)
    date = g_regex_new("^[0-9-]+$", 0, 0, NULL);
  return g_regex_match(date, text, 0, NULL);
}

GRegex *new_separator(void) {
  GRegex *separator = g_regex_new("[,;]", 0, 0, NULL);
  return separator;
}

gboolean matches(const char *pattern, const char *text) { return g_regex_match_simple(pattern, text, 0, 0); }
