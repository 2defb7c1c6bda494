// about: the index is stepped before the subscript, so it reaches the terminator, which a view has not
// flags: -D_GLIBCXX_ASSERTIONS
// run: same
#include <cstdio>
#include <string>
static int doubled() {
  static const std::string word = "a bookkeeper from Mississippi";
  int pairs = 0;
  char last = 'a';
  std::size_t i = 0;
  while (i < word.size()) {
    ++i;
    const char next = word[i];
    pairs += next == last;
    last = next;
  }
  return pairs;
}
int main() { std::printf("%d\n", doubled()); }
