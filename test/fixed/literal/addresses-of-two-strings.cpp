// about: two strings with equal text lie at different addresses, and their literals are merged
// run: same
#include <cstdio>
#include <string>
static const char *const kUnset = "(no value has been given)";
static const char *origin(const char *value) { return value == kUnset ? "default" : "given"; }
int main() {
  const char *const typed = "(no value has been given)";
  std::puts(origin(kUnset));
  std::puts(origin(typed));
}
