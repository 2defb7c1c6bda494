// about: a search keeps and returns a row of a static table that nobody writes
#include <string.h>
struct row { char *name; int code; };
static struct row rows[] = {{"a", 1}, {"b", 2}, {0, 0}};
static struct row *last;
static struct row *find(char *n) {
  struct row *r = rows;
  while (r->name) {
    if (!strcmp(r->name, n)) return last = r;
    r++;
  }
  return 0;
}
int eval(char *a, char *b) {
  struct row *r = find(a);
  if (!r) return 0;
  if (*b) find(b);
  return r->code;
}
