// about: the global is a default argument, and the reference to it is returned; a pointer would make a temporary
// run: same
#include <iostream>
#include <map>
#include <string>
static const std::string kUnknown = "no description is available"; // may: static-startup-init
static const std::string &describe(const std::map<int, std::string> &known, int code,
                                   const std::string &otherwise = kUnknown) {
  const auto found = known.find(code);
  return found == known.end() ? otherwise : found->second;
}
int main() {
  const std::map<int, std::string> known;
  std::printf("default: %s\n", kUnknown.c_str());
  const std::string *text = &describe(known, 7);
  const std::string other(30, 'x');
  std::cout << *text << ' ' << other << '\n';
}
