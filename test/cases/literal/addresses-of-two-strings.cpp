// about: two strings with equal text lie at different addresses, and their literals are merged
// run: same
#include <cstdio>
#include <string>
static const std::string kUnset = "(no value has been given)"; // may: static-startup-init
static const char *origin(const char *value) { return value == kUnset.c_str() ? "default" : "given"; }
int main() {
  const std::string typed = "(no value has been given)"; // may: literal-heap-copy
  std::puts(origin(kUnset.c_str()));
  std::puts(origin(typed.c_str()));
}
