// about: c_str() is a pointer and a literal is an array, which a deduced reference tells apart
// run: same
#include <iostream>
#include <string>
#include <type_traits>
int main() {
  auto &&name = std::string("a name that is rather long").c_str(); // may: literal-temporary
  std::cout << (std::is_array_v<std::remove_reference_t<decltype(name)>> ? "array" : "pointer") << '\n';
}
