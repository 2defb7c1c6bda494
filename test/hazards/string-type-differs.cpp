// about: the alias is a class of the project in another configuration
#include <stdio.h>
#include <string>
#ifdef ALT
struct text : std::string {
    using std::string::string;

    size_t size() const { return 7; }
};
#else
using text = std::string;
#endif
static size_t f() {
    const text s = "a rather long greeting text";
    return s.size();
}

int main() { printf("%zu %zu\n", f(), f()); }
