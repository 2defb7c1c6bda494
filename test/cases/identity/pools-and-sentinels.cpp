// about: symbol classes, a table that is searched by a helper, sentinels and maps of addresses compare rightly
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

class Symbol {
public:
    explicit Symbol(const std::string &text) : text_(table().insert(text).first->c_str()) {}
    bool operator==(const Symbol &other) const { return text_ == other.text_; }

private:
    static std::unordered_set<std::string> &table() {
        static std::unordered_set<std::string> all;
        return all;
    }
    const char *text_;
};

class Name {
public:
    explicit Name(const std::string &text) {
        static std::unordered_set<std::string> all;
        const std::string &kept = *all.insert(text).first;
        text_ = kept.c_str();
    }
    bool operator==(const Name &other) const { return text_ == other.text_; }

private:
    const char *text_;
};

static std::vector<char *> kept;
static const char *lookUp(const char *text) {
    for (char *one : kept)
        if (!std::strcmp(one, text))
            return one;
    return nullptr;
}
static const char *canonical(const char *text) {
    if (const char *found = lookUp(text))
        return found;
    kept.push_back(strdup(text));
    return kept.back();
}
bool samePath(const std::string &a, const std::string &b) { return canonical(a.c_str()) == canonical(b.c_str()); }

static const char *atom(const std::string &text) {
    static std::unordered_map<std::string, const char *> atoms;
    auto &slot = atoms[text];
    if (!slot)
        slot = strdup(text.c_str());
    return slot;
}
bool sameAtom(const std::string &a, const std::string &b) {
    std::map<const char *, int> counts;
    ++counts[atom(a)];
    return atom(a) == atom(b) && counts.count(atom(b));
}

static const char kTombstone[] = "<deleted>";
struct Slot { const char *key; };
void erase(Slot &slot) { slot.key = kTombstone; }
void fill(Slot &slot, const char *key) { slot.key = strdup(key); }
bool isFree(const Slot &slot) { return slot.key == kTombstone; }

static std::map<const char *, std::size_t> sizes;
char *tracked(const char *text) {
    char *copy = strdup(text);
    sizes[copy] = std::strlen(text);
    return copy;
}
void untrack(char *copy) {
    sizes.erase(copy);
    std::free(copy);
}

bool grew(std::string &s) {
    const char *before = s.c_str();
    s += "more";
    return s.c_str() != before;
}
