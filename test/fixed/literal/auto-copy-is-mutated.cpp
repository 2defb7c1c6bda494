// about: the original is never changed, but an auto copy of it is; retyping the original silently retypes the copy as well
// run: same
#include <iostream>
#include <string>

static void print_rows(int rows) {
    static const std::string prefix = "measurement accepted on channel";
    for (int i = 0; i < rows; ++i) {
        auto line = prefix;
        line += '\t';
        std::cout << line << i << '\n';
    }
}

int main() {
    print_rows(2);
}
