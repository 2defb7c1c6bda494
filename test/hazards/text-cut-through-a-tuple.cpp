// about: the tuple refers to the string
#include <stdio.h>
#include <string.h>
#include <string>
#include <tuple>

static int f(const char *in) {
    std::string s = in;
    int k = 0;
    auto st = std::tie(s, k);
    int n = 0;
    for (size_t i = 0; i < strlen(s.c_str()); i++) {
        if (s.c_str()[i] == '#')
            std::get<0>(st).resize(i + 1);
        n++;
    }
    return n;
}

int main(int c, char **v) { printf("%d\n", f(c > 1 ? v[1] : "a#bcd")); }
