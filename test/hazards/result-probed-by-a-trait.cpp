// about: a trait that comes first asks for c_str
#include <stdio.h>
#include <string>
#include <type_traits>

template <class T, class = void> struct has_label : std::false_type {};

template <class T>
struct has_label<T, std::void_t<decltype(std::declval<T>().label().c_str())>> : std::true_type {};

namespace {
struct Codec {
    std::string label() const { return "Free Lossless Audio Codec"; }
};
} // namespace

int main() {
    Codec c;
    for (int i = 0; i < 2; i++)
        printf("%zu\n", c.label().size());
    printf("%d\n", has_label<Codec>::value);
}
