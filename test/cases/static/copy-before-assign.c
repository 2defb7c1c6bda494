// about: a stepped pointer is copied before it is ever given a static result
#include <stdio.h>
static char *where(const char *n) { static char b[256]; snprintf(b, sizeof b, "/h/%s", n); return b; }
int main(int argc, char **argv) {
  char *p, *target = NULL, **a = argv + 1;
  while ((p = *a++)) {
    if (*p == '-') ++p;
    target = p;
  }
  puts(where("root"));
  if (argc > 2) {
    p = where(argv[1]);
    puts(p);
  }
  if (target) puts(target);
  return 0;
}
