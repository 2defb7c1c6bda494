// about: the environment, copies, function names, tuples and defaulted operators all compare addresses
// flags: -std=c++20
#include <cstdlib>
#include <cstring>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#define SAME(a, b) ((a) == (b))
static const char *const kDumb = "dumb";
constexpr const char *kDefault = "default";

bool dumbTerminal() { return std::getenv("TERM") == kDumb; } // expect: identity-compare
bool isDefault(const std::string &s) { return s.c_str() == kDefault; } // expect: identity-compare fix
bool calledFrom(const char *name) { return name == __func__; } // expect: identity-compare
bool viaMacro(const char *word) { return SAME(word, "x"); } // expect: identity-compare

struct User {
    const char *name;
    int id;
    bool operator==(const User &) const = default; // expect: identity-compare
};
User makeUser(const char *name) { return {strdup(name), 1}; }
bool sameName(const User &a, const User &b) { return a.name == b.name; } // expect: identity-compare fix
bool sameKey(const User &a, const User &b) { return std::tie(a.name, a.id) == std::tie(b.name, b.id); } // expect: identity-compare

bool twoBuffers(int n) {
    char first[8], second[8];
    std::snprintf(first, 8, "%d", n);
    std::snprintf(second, 8, "%d", -n);
    const char *a = first, *b = second;
    return a == b; // expect: identity-compare fix
}

const char *levelName(int level) { return level > 0 ? "high" : "low"; }
bool isHigh(int level) { return levelName(level) == "high"; } // expect: identity-compare fix

bool known(const std::string &word) {
    static const std::set<const char *> words{"if", "else", "while"}; // expect: identity-key
    return words.count(word.c_str()) != 0;
}

bool sameArguments(int argc, char **argv);
int main(int argc, char **argv) { return argc > 2 && argv[1] == argv[2]; } // expect: identity-compare fix
