// about: in a loop, only one arm of a choice runs before its value is used
#include <stdio.h>
#include <string.h>
static char *home(const char *n) { static char b[256]; snprintf(b, sizeof b, "/h/%s", n); return b; }
static char *scratch(int k) {
  static char own[256];
  if (k == 0) return home("tmp");
  snprintf(own, sizeof own, "%s/%d", home("tmp"), k);
  return own;
}
void pick(char *out, int plain, int k) {
  do {
    strncpy(out, plain ? home("note") : scratch(k), 255);
  } while (getchar() == 110);
}
