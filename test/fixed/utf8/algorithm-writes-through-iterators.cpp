// about: a standard algorithm writes the string through iterators
// run: same
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
static int visible(std::vector<char> &buffer) {
  int seen = 0;
  const size_t buffer_length = std::strlen(buffer.data());
  for (std::size_t i = 0; i < buffer_length; ++i) {
    if (buffer[i] == '#')
      std::fill(buffer.begin() + i, buffer.end(), '\0');
    ++seen;
  }
  return seen;
}
int main() {
  const char line[] = "size = 12 # in points, not pixels";
  std::vector<char> buffer(line, line + sizeof line);
  std::printf("%d\n", visible(buffer));
}
