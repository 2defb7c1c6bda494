// about: the pending text is appended to, then moved away and set to null before the next pass
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void add(char **d, const char *s) {
  size_t n = *d ? strlen(*d) : 0;
  *d = realloc(*d, n + strlen(s) + 1);
  strcpy(*d + n, s);
}
struct in { char *fresh, *active; };
int step(struct in *);
void run(struct in *s) {
  while (step(s)) {
    if (s->fresh) {
      if (s->active) add(&s->fresh, s->active);
      free(s->active);
      s->active = s->fresh;
      s->fresh = NULL;
    }
  }
}
