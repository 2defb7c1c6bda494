// about: the number is a position, not a length
#include <stdio.h>
#include <string.h>
#include <string>

static void f() {
    const std::string s(std::string("0123456789abcdefghij"), 20);
    printf("%zu\n", s.size());
}

int main() {
    f();
    f();
}
