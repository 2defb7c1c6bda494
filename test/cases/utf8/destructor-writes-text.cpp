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
  for (std::size_t i = 0; i < std::strlen(text); ++i) { // may: utf8-length-in-loop
    DropLast guard{text};
    ++made;
  }
  return made;
}
int main() {
  char text[] = "abcdefghijklmnopqrst";
  std::printf("%d\n", pairs(text));
}
