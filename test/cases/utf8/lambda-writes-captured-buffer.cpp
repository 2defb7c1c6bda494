// about: a lambda that the loop calls shortens the local buffer that it captured
// run: same
#include <cstdio>
#include <cstring>
int main(int argc, char **argv) {
  char line[256];
  std::snprintf(line, sizeof line, "%s", argc > 5 ? argv[1] : "width = 80 # columns of the page");
  auto cut = [&](std::size_t at) { line[at] = '\0'; };
  int seen = 0;
  for (std::size_t i = 0; i < std::strlen(line); ++i) { // may: utf8-length-in-loop
    if (line[i] == '#')
      cut(i);
    ++seen;
  }
  std::printf("%d\n", seen);
}
