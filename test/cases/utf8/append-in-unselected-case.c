// about: the callee appends only in a switch case that the constant argument does not select
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void add(char **d, const char *s) {
  size_t n = *d ? strlen(*d) : 0;
  *d = realloc(*d, n + strlen(s) + 1);
  strcpy(*d + n, s);
}
struct doc { char *root; int depth; };
static void tag(struct doc *d, int kind, const char *arg) {
  switch (kind) {
  case 1: add(&d->root, arg); break;
  case 2: d->depth++; break;
  }
}
void emit(struct doc *d, char **rows) {
  for (; *rows; rows++)
    tag(d, 2, *rows);
}
