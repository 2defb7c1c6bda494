// about: two local strings are filled from literals on every call and only read afterwards; a view of the literal does the same
// run: same
#include <iostream>
#include <string>
#include <string_view>

static bool is_token_char(char c) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    return allowed.find(c) != std::string::npos;
}

static void print_heading(std::ostream& out) {
    constexpr std::string_view title = "Characters rejected by the tokenizer";
    out << title << '\n';
    for (std::size_t i = 0; i < title.size(); ++i)
        out << (title[i] == ' ' ? ' ' : '=');
    out << '\n';
}

int main() {
    print_heading(std::cout);
    for (char c : std::string_view("max-age=30; Path"))
        if (!is_token_char(c))
            std::cout << '[' << c << ']';
    std::cout << '\n';
}
