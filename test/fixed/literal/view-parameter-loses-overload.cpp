// about: with a view parameter, a template in the enclosing namespace becomes the better match
// run: same
#include <iostream>
#include <string>
template <class T> void dump(const T &value) { std::cout << value << '\n'; }
namespace {
void dump(const std::string &text) { std::cout << '"' << text << '"' << '\n'; }
}
int main() {
  dump(42);
  static const std::string text_is_printed_text = "text is printed within quotes";
  dump(text_is_printed_text);
}
