// about: the project prints pointers in its own way
#include <iostream>
#include <string.h>
#include <string>

static std::ostream &operator<<(std::ostream &o, const char *s) {
    return o.write("[tr]", 4).write(s, strlen(s));
}

static void f() { std::cout << std::string("a rather long greeting text") << '\n'; }

int main() {
    f();
    f();
}
