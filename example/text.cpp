#include "text.h"

const char *characterAt(const char *text, std::size_t index) {
  for (; index > 0 && *text != '\0'; --index) {
    ++text;
    while ((*text & 0xC0) == 0x80)
      ++text;
  }
  return text;
}
