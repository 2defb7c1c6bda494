// about: without its wrapper the literal picks the derived stream's own operator
// run: same
#include <iostream>
#include <sstream>
#include <string>
struct Markup : std::ostringstream {
  Markup &operator<<(const char *tag) {
    static_cast<std::ostream &>(*this) << '<' << tag << '>';
    return *this;
  }
};
int main() {
  Markup page;
  page << "p";
  page << std::string("plain text, which is no tag"); // may: literal-temporary
  std::cout << page.str() << '\n';
}
