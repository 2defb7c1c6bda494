// about: positions and pooled strings are compared, keyed and sorted by address on purpose
// exempts: identity-key: it is a list of addresses
// exempts: identity-key: it is a map of addresses
// exempts: identity-compare: one side is what a pool or a translation made of the other
// uses: glib-2.0
#include <glib.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <string>
#include <vector>

bool isInterned(const std::string &name) {
  const char *given = name.c_str();
  return g_intern_string(given) == given;
}

std::vector<const char *> marks(const std::string &text) {
  std::vector<const char *> found{text.c_str(), std::strchr(text.c_str(), ':'), std::strchr(text.c_str(), ',')};
  std::sort(found.begin(), found.end());
  return found;
}

int depthAt(const std::string &text) {
  std::map<const char *, int> depths;
  depths[std::strchr(text.c_str(), '(')] = 1;
  return depths[text.c_str()];
}

