// about: a store of a whole word changes the text that shares its memory
// run: same
#include <stdint.h>
#include <stdio.h>
#include <string.h>
union block { char text[128]; uint32_t words[32]; };
static int redact(union block *b) {
  int seen = 0;
  const size_t text_length = strlen(b->text);
  for (size_t i = 0; i < text_length; i++) {
    if (b->text[i] == '*')
      b->words[i / 4] = 0;
    seen++;
  }
  return seen;
}
int main(void) {
  union block b = {"user:bob*secret password"};
  printf("%d\n", redact(&b));
  return 0;
}
