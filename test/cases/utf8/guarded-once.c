// about: the callee appends only when the field is empty, so the text never grows
#include <stdlib.h>
#include <string.h>
struct item { char *kind; };
static char *grow(const char *t, char *s) {
  size_t a = s ? strlen(s) : 0, b = strlen(t);
  char *r = malloc(a + b + 1);
  if (s) { memcpy(r, s, a); free(s); }
  memcpy(r + a, t, b + 1);
  return r;
}
static void fill(struct item *it) { if (!*it->kind) it->kind = grow("none", it->kind); }
void run(struct item *it, char **keys) {
  for (; *keys; keys++) if (**keys == 'k') fill(it);
}
