// about: the new local would hide a member that a macro names
// run: same
#include <cstdio>
#include <cstring>
#define FITS(n) ((n) < text_length)
struct Field {
  std::size_t text_length = 3;
  int kept(const char *text) const {
    int n = 0;
    const size_t text_length2 = std::strlen(text);
    for (std::size_t i = 0; i < text_length2; i++)
      n += FITS(i);
    return n;
  }
};
int main() { std::printf("%d\n", Field().kept("abcdefghi")); }
