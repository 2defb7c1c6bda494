// about: the destructor of a local of the loop shortens the string
// run: same
#include <cstdio>
#include <cstring>
struct DropLast {
  char *text;
  ~DropLast() { text[std::strlen(text) - 1] = '\0'; }
};
static int pairs(char *text) {
  int made = 0;
  const size_t text_length = std::strlen(text);
  for (std::size_t i = 0; i < text_length; ++i) {
    DropLast guard{text};
    ++made;
  }
  return made;
}
int main() {
  char text[] = "abcdefghijklmnopqrst";
  std::printf("%d\n", pairs(text));
}
