// about: strtok writes the characters of a const global string through a cast; a literal would be read-only
// run: same
#include <cstdio>
#include <cstring>
#include <string>
static const char *const search_path = "/usr/local/bin:/usr/bin:/bin";
int main() {
  for (char *dir = std::strtok((char *)search_path, ":"); dir; dir = std::strtok(nullptr, ":"))
    std::puts(dir);
}
