// about: the stream writes through a buffer of the project
#include <iostream>
#include <string.h>
static char queue[200] = "a&b&";

struct Sink : std::streambuf {
    int overflow(int c) override {
        size_t n = strlen(queue);
        queue[n] = c;
        queue[n + 1] = 0;
        return c;
    }
};

static int f() {
    Sink sink;
    std::ostream out(&sink);
    int n = 0;
    for (size_t i = 0; i < strlen(queue); i++) {
        if (queue[i] == '&')
            out << "amp";
        n++;
    }
    return n;
}

int main() { std::cout << f() << '\n'; }
