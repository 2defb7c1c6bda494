// about: a concept that comes first asks for a string
// flags: -std=c++20
#include <concepts>
#include <stdio.h>
#include <string>
template <class T>
concept Named = requires(const T &t) {
    { t.name() } -> std::convertible_to<std::string>;
};

struct Codec {
    std::string name() const { return "Free Lossless Audio Codec"; }
};

template <class T> void show(const T &) { puts(Named<T> ? "named" : "anonymous"); }

int main() {
    Codec c;
    for (int i = 0; i < 2; i++)
        printf("%zu\n", c.name().size());
    show(c);
}
