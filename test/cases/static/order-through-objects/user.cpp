// about: a constructor and a concatenation use another source's objects before they need have been built
#include <string>
#include <vector>

extern std::vector<std::string> names;
extern std::string home;

struct Entry {
    explicit Entry(const char *name) { names.emplace_back(name); }
};
static Entry entry("user"); // expect: static-init-order
const std::string path = home + "/.config"; // expect: static-init-order
