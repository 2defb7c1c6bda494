// about: a switch resumes inside the loop, and would jump past a count that is taken before it
// run: same
#include <stdio.h>
#include <string.h>
struct reader { int state; size_t at; };
static int next_char(struct reader *r, const char *text) {
  switch (r->state) {
  case 0:
    for (r->at = 0; r->at < strlen(text); r->at++) { // may: utf8-length-in-loop
      if (text[r->at] != ' ') {
        r->state = 1;
        return text[r->at];
      }
    case 1:;
    }
  }
  return -1;
}
int main(void) {
  struct reader a = {0, 0}, b = {0, 0};
  for (int n = 0; n < 12; n++) {
    int x = next_char(&a, "a long first text");
    int y = n < 1 ? next_char(&b, "x") : 0;
    printf("%d/%d ", x, y);
  }
  puts("");
  return 0;
}
