// about: the new local would hide a member that a macro names
// run: same
#include <cstdio>
#include <cstring>
#define FITS(n) ((n) < text_length)
struct Field {
  std::size_t text_length = 3;
  int kept(const char *text) const {
    int n = 0;
    for (std::size_t i = 0; i < std::strlen(text); i++) // may: utf8-length-in-loop
      n += FITS(i);
    return n;
  }
};
int main() { std::printf("%d\n", Field().kept("abcdefghi")); }
