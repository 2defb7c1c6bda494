// about: a static pointer only remembers the last node found; the result lies in that node, not in the static
#include <string.h>
struct node { int key, dirty; char text[64]; };
struct node *find(int key);
char *get(int key, int off) {
  static struct node *last = NULL;
  struct node *n;
  if (last != NULL && last->key == key) n = last;
  else n = find(key);
  last = n;
  n->dirty |= 1;
  return n->text + off;
}
void carry(int key, int count) {
  char *old = get(key, 0);
  char *next = get(key + 1, 0);
  memcpy(next, old, count);
}
