// about: the loop runs up to the length, although only a helper moves its position
#include <string.h>

struct lexer {
  const char *text;
  size_t at;
};

void skip_word(struct lexer *lexer);

int words(struct lexer *lexer) {
  int count = 0;
  while (lexer->at < strlen(lexer->text)) { // expect: utf8-length-in-loop
    skip_word(lexer);
    count++;
  }
  return count;
}
