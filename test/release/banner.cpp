#include <cstdio>
#include <map>
#include <string>

void rule(std::size_t width) {
  static const std::string line(width, '-');
  std::puts(line.c_str());
}

void usage() {
  const std::string text = "usage: banner TITLE... | --help";
  std::puts(text.c_str());
}

int rank(const std::string &name) {
  const std::map<std::string, int> ranks = {{"low", 1}, {"high", 2}};
  return ranks.at(name);
}
