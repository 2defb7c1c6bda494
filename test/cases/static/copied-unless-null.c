// about: a wrapper replaces the static result with a copy unless it is null
#define _POSIX_C_SOURCE 200809L
#include <locale.h>
#include <stdio.h>
#include <string.h>
static char *switch_to(const char *name) {
  char *r = setlocale(LC_CTYPE, name);
  if (r != 0)
    r = strdup(r);
  return r;
}
void show(void) {
  char *first = switch_to("");
  setlocale(LC_CTYPE, "C");
  if (first) puts(first);
}
