// about: each pass changes a copy of its own, and a search of one text leads to edits of another
// exempts: utf8-length-in-loop: each pass needs a copy of its own
#include <cstring>
#include <string>

bool isKnown(const std::string &word);

bool hasKnownVariant(const char *word, const char *pattern) {
  const char *match = word;
  while ((match = std::strstr(match, pattern)) != nullptr) {
    std::string candidate(word);
    candidate.erase(match - word, 1);
    if (isKnown(candidate))
      return true;
    ++match;
  }
  return false;
}

void tryNeighbours(std::string candidate, const char *keyboard) {
  for (std::size_t i = 0; i < candidate.size(); ++i) {
    const char *key = std::strchr(keyboard, candidate[i]);
    if (key)
      candidate[i] = key[1];
    isKnown(candidate);
  }
}
