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

bool dumbTerminal() { return [](const char *lhs_text, const char *rhs_text) { return lhs_text == rhs_text || (lhs_text && rhs_text && std::strcmp(lhs_text, rhs_text) == 0); }(std::getenv("TERM"), kDumb); }
bool isDefault(const std::string &s) { return s == kDefault; }
bool calledFrom(const char *name) { return name && std::strcmp(name, __func__) == 0; }
bool viaMacro(const char *word) { return SAME(word, "x"); }

struct User {
    const char *name;
    int id;
    bool operator==(const User &) const = default;
};
User makeUser(const char *name) { return {strdup(name), 1}; }
bool sameName(const User &a, const User &b) { return a.name == b.name || (a.name && b.name && std::strcmp(a.name, b.name) == 0); }
bool sameKey(const User &a, const User &b) { return std::tie(a.name, a.id) == std::tie(b.name, b.id); }

bool twoBuffers(int n) {
    char first[8], second[8];
    std::snprintf(first, 8, "%d", n);
    std::snprintf(second, 8, "%d", -n);
    const char *a = first, *b = second;
    return std::strcmp(a, b) == 0;
}

const char *levelName(int level) { return level > 0 ? "high" : "low"; }
bool isHigh(int level) { return std::strcmp(levelName(level), "high") == 0; }

bool known(const std::string &word) {
    static const std::set<const char *> words{"if", "else", "while"};
    return words.count(word.c_str()) != 0;
}

bool sameArguments(int argc, char **argv);
int main(int argc, char **argv) { return argc > 2 && (argv[1] == argv[2] || (argv[1] && argv[2] && std::strcmp(argv[1], argv[2]) == 0)); }
