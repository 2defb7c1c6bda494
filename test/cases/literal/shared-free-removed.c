// about: one free releases either the copy or another block, so it cannot go
// run: same
#define _POSIX_C_SOURCE 200809L
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static size_t greet(const char *given) {
  char *fallback = strdup("an anonymous visitor"); // may: literal-heap-copy
  const char *name = fallback;
  if (given) {
    free(fallback);
    name = strdup(given);
  }
  size_t length = strlen(name);
  free((void *)name);
  return length;
}
int main(void) {
  for (int i = 0; i < 50000; i++)
    greet("a visitor who has a name");
  puts(mallinfo2().uordblks > 1000000 ? "leaks" : "no leak");
  return 0;
}
// not rewritten: field: the check is about variables
