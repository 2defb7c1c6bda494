// about: the type of the loop variable follows that of the table
#include <stdio.h>
#include <type_traits>
static int t[] = {1, 2, 3, 4};

int main() {
    for (auto &x : t)
        puts(std::is_const_v<std::remove_reference_t<decltype(x)>> ? "c" : "m");
}
