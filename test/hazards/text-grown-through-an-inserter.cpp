// about: the inserter refers to the string
#include <iterator>
#include <stdio.h>
#include <string.h>
#include <string>

static int f(const char *in) {
    std::string s = in;
    auto out = std::back_inserter(s);
    int n = 0;
    for (size_t i = 0; i < strlen(s.c_str()); i++) {
        if (s.c_str()[i] == '&')
            *out++ = 'x';
        n++;
    }
    return n;
}

int main(int c, char **v) { printf("%d\n", f(c > 1 ? v[1] : "a&b&")); }
