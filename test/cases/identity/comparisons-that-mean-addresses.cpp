// about: more tests of addresses that are right: begin and end, empty views, tags, self tests and shortcuts
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

struct Range {
    const char *first;
    const char *last;
    bool empty() const { return first == last; }
};
Range rangeOf(const std::string &s) { return {s.c_str(), s.c_str() + s.size()}; }

bool sharesStorage(std::string_view part, const std::string &whole) { return part.data() == whole.data(); }

static bool equalText(const char *a, const char *b) { return std::strcmp(a, b) == 0; }
static bool equalFast(const char *a, const char *b) { return a == b || equalText(a, b); }
bool isYes(const std::string &s) { return equalFast(s.c_str(), "yes"); }

static bool byHand(const char *a, const char *b) {
    if (a == b)
        return true;
    for (std::size_t i = 0; a[i] == b[i]; ++i)
        if (!a[i])
            return true;
    return false;
}
bool isNo(const std::string &s) { return byHand(s.c_str(), "no"); }

class Label {
public:
    Label() = default;
    ~Label() {
        if (owns())
            std::free(const_cast<char *>(text_));
    }
    void set(const char *text) { text_ = strdup(text); }
    bool owns() const { return text_ != kEmpty; }

private:
    static constexpr const char *kEmpty = "";
    const char *text_ = kEmpty;
};

bool readsInPlace(FILE *in) {
    char line[80];
    return std::fgets(line, sizeof line, in) == line;
}

const char *pick(const std::vector<const char *> &names, const char *skipped) {
    for (const char *name : names)
        if (name != skipped)
            return name;
    return nullptr;
}
const char *second(const std::string &a, const std::string &b) {
    const std::vector<const char *> names{a.c_str(), b.c_str()};
    return pick(names, names[0]);
}

static const char *cached;
static std::size_t cachedLength;
std::size_t lengthOfLiteral(const char *literal) {
    if (literal != cached) {
        cached = literal;
        cachedLength = std::strlen(literal);
    }
    return cachedLength;
}
std::size_t twice() { return lengthOfLiteral("one") + lengthOfLiteral("two"); }

bool sameObject(const std::string &a, const std::string &b) {
    return static_cast<const void *>(a.c_str()) == static_cast<const void *>(b.c_str());
}
// exempts: identity-compare: one string can reach both sides
