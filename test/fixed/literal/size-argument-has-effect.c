// about: the size given to malloc comes from a call with an effect, which must not go
// run: same
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static size_t total;
static size_t account(size_t n) {
  total += n;
  return n;
}
static void banner(void) {
  const char *text = "some constant text";
  puts(text);
}
int main(void) {
  banner();
  printf("%zu\n", total);
  return 0;
}
// not rewritten: field: the check is about variables
