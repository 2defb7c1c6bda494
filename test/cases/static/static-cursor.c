// about: a static pointer is a moving cursor into the caller's memory; its value is returned, not its storage
#include <stdio.h>
static char *cursor;
static char *emit(int op) {
  char *at = cursor;
  at[0] = (char)op;
  at[1] = 0;
  cursor = at + 2;
  return at;
}
static void put(int c) { *cursor++ = (char)c; }
void build(char *area) {
  cursor = area;
  char *a = emit('a');
  put(0);
  char *b = emit('b');
  printf("%s %s\n", a, b);
}
