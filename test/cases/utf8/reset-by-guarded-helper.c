// about: each pass replaces the text through a helper whose store is skipped only for a null or identical source
// exempts: utf8-length-in-loop: another call starts the text afresh
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void add(char **d, const char *s) {
  size_t n = *d ? strlen(*d) : 0;
  *d = realloc(*d, n + strlen(s) + 1);
  strcpy(*d + n, s);
}
static void set(char **d, const char *s) {
  if (s) {
    if (s != *d) { size_t n = strlen(s) + 1; free(*d); *d = malloc(n); memcpy(*d, s, n); }
  } else if (*d) { free(*d); *d = NULL; }
}
void list(const char *dir, char **names) {
  char *path = NULL;
  for (; *names; names++) {
    set(&path, dir);
    add(&path, *names);
    puts(path);
  }
  free(path);
}
