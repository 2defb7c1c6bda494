// about: a std::function that the loop calls may write the string
// run: same
#include <cstdio>
#include <cstring>
#include <functional>
static int scan(const char *text, const std::function<void(std::size_t)> &on_comment) {
  int seen = 0;
  const size_t text_length = std::strlen(text);
  for (std::size_t i = 0; i < text_length; ++i) {
    if (text[i] == ';')
      on_comment(i);
    ++seen;
  }
  return seen;
}
int main() {
  char line[128] = "mov ax, 1 ; load the counter";
  std::printf("%d\n", scan(line, [&](std::size_t at) { line[at] = 0; }));
}
