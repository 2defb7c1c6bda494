// about: decltype takes its type from the function's result, so a view would not own what it is given
// run: same
#include <iostream>
#include <string>
#include <string_view>
static std::string_view codec(bool lossless) { return lossless ? "Free Lossless Audio Codec" : "AAC"; }
using Name = decltype(codec(true));
int main() {
  std::string typed = "Opus Interactive Audio Codec";
  Name mine = typed;
  typed[0] = '#';
  std::cout << mine << ' ' << codec(true) << '\n';
}
