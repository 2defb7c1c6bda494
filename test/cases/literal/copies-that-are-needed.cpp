// about: text that another configuration changes, and a copy that its caller frees
// exempts: literal-return: a caller frees, changes or keeps the copy
// exempts: literal-return: another configuration may return other text
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

std::string homeOfUser();

std::string settingsFolder() {
#ifdef PORTABLE
  return homeOfUser();
#endif
  return "/etc/example/settings.d";
}

static char *defaultTitle() { return strdup("An untitled document"); }

void showTitle() {
  char *title = defaultTitle();
  std::puts(title);
  std::free(title);
}
