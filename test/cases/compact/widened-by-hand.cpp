// about: a loop or an algorithm that copies bytes into wide characters decodes nothing
#include <algorithm>
#include <iterator>
#include <string>

std::wstring byLoop(const std::string &utf8) {
    std::wstring wide;
    for (char c : utf8)
        wide.push_back(c); // expect: compact-latin1-mismatch
    return wide;
}

std::u32string byIndex(const std::string &utf8) {
    std::u32string wide;
    for (std::size_t i = 0; i < utf8.size(); ++i)
        wide += static_cast<char32_t>(utf8[i]); // expect: compact-latin1-mismatch
    return wide;
}

std::wstring asciiOnly(const std::string &utf8, int number) {
    std::wstring wide;
    for (char c : utf8)
        if (c >= 0)
            wide.push_back(c);
    const std::string digits = std::to_string(number);
    return wide + std::wstring(digits.begin(), digits.end());
}
// exempts: compact-latin1-mismatch: the text is ASCII
