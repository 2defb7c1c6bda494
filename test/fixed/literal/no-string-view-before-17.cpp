// about: the allocations are needless, but in C++14 there is no std::string_view and a pointer has no find, size or substr
// flags: -std=c++14
// run: same
#include <iostream>
#include <string>

static int base32_value(char c) {
    static const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
    const auto at = digits.find(c);
    return at < digits.size() ? static_cast<int>(at) : -1;
}

static void boxed(const std::string& text) {
    std::cout << "| " << text << " | " << text.size() << '\n';
}

static void explain(char c) {
    static const std::string that_character_is_text = "that character is not a base32 digit";
    if (base32_value(c) < 0)
        boxed(that_character_is_text);
    else
        std::cout << base32_value(c) << '\n';
}

int main() {
    explain('Q');
    explain('1');
}
