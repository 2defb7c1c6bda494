// about: the helper measures the text only when the length it is given is 0, and the caller feeds the result back
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static size_t put(char **d, size_t known, const char *s) {
  size_t at = known != 0 ? known : strlen(*d), n = strlen(s);
  *d = realloc(*d, at + n + 1);
  memcpy(*d + at, s, n + 1);
  return at + n;
}
char *join(char **words) {
  char *all = calloc(1, 1);
  size_t len = 0;
  for (; *words; words++)
    len = put(&all, len, *words);
  return all;
}
