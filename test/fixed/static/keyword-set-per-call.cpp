// about: a constant set and a constant map are rebuilt for each token; the one in a template is reported once
// run: same
#include <iostream>
#include <map>
#include <string_view>
#include <unordered_set>

class Lexer {
public:
    bool is_reserved(std::string_view word) const {
        static const std::unordered_set<std::string_view> reserved{
            "select", "from", "where", "group", "order", "having", "limit", "join"};
        return reserved.count(word) != 0;
    }
};

template <class Number>
Number scale(Number amount, char suffix) {
    static const std::map<char, long> factors = {
        {'k', 1000L}, {'M', 1000000L}, {'G', 1000000000L}, {'h', 100L}, {'D', 10L}};
    auto it = factors.find(suffix);
    return it == factors.end() ? amount : amount * it->second;
}

int main() {
    Lexer lexer;
    for (std::string_view word : {"select", "price", "limit"})
        std::cout << word << ' ' << lexer.is_reserved(word) << '\n';
    std::cout << scale(3L, 'k') << ' ' << scale(2.5, 'M') << ' ' << scale(7L, '?') << '\n';
}
