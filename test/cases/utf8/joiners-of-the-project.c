// about: a project's own joiner copies all that has been gathered, like g_strconcat
// not rewritten: field: a joiner is known by the local that it builds its result in
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *joined(const char *first, const char *second) {
  char *both = malloc(strlen(first) + strlen(second) + 1);
  strcpy(both, first);
  strcat(both, second);
  return both;
}

char *whole(char **parts, int count) {
  char *text = strdup("");
  for (int i = 0; i < count; i++) {
    char *longer = joined(text, parts[i]); // expect: utf8-copy-in-loop
    free(text);
    text = longer;
  }
  return text;
}

void each(char **parts, int count) {
  for (int i = 0; i < count; i++) {
    char *line = joined("- ", parts[i]);
    puts(line);
    free(line);
  }
}
