// about: a callee uses its static buffer only for one value of a mode parameter; callers pass another constant
#include <stdlib.h>
#include <string.h>
void *grab(size_t);
enum { FRESH, SCRATCH };
char *quote(char *s, int how) {
  static char scratch[256];
  size_t n = strlen(s) + 1;
  switch (how) {
  case FRESH: s = memcpy(grab(n), s, n); break;
  case SCRATCH: s = memcpy(scratch, s, n); break;
  }
  return s;
}
void keep_all(char **out, char **in) {
  while (*in)
    *out++ = quote(*in++, FRESH);
}
int same(char *x, char *y) {
  char *a = quote(x, FRESH);
  char *b = quote(y, FRESH);
  return strcmp(a, b);
}
