// about: strtok writes the characters of a const global string through a cast; a literal would be read-only
// run: same
#include <cstdio>
#include <cstring>
#include <string>
static const std::string search_path = "/usr/local/bin:/usr/bin:/bin"; // may: static-startup-init
int main() {
  for (char *dir = std::strtok((char *)search_path.c_str(), ":"); dir; dir = std::strtok(nullptr, ":"))
    std::puts(dir);
}
