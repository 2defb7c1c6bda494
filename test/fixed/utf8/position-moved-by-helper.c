// about: the loop runs up to the length, although only a helper moves its position
#include <string.h>

struct lexer {
  const char *text;
  size_t at;
};

void skip_word(struct lexer *lexer);

int words(struct lexer *lexer) {
  int count = 0;
  const size_t text_length = strlen(lexer->text);
  while (lexer->at < text_length) {
    skip_word(lexer);
    count++;
  }
  return count;
}
