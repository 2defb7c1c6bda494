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
  dump(std::string("text is printed within quotes")); // may: literal-temporary
}
