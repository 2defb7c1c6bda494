// about: a function handles one character and calls itself on a copy of all the others; the same recursion on a view copies nothing
#include <string>
#include <string_view>

static bool balanced(std::string formula, int open) { // may: utf8
    if (formula.empty())
        return open == 0;
    if (formula[0] == '(')
        ++open;
    else if (formula[0] == ')' && --open < 0)
        return false;
    return balanced(formula.substr(1), open); // expect: utf8-copy-in-loop
}

static bool quotesClosed(std::string_view formula, bool inside) {
    if (formula.empty())
        return !inside;
    return quotesClosed(formula.substr(1), inside != (formula[0] == '"'));
}

bool wellFormed(const std::string &formula) {
    return balanced(formula, 0) && quotesClosed(formula, false); // may: utf8
}
