// about: a static takes a loop's first value, and a static list keeps a local's address unless it is taken out again
#include <cstdio>
#include <string>
#include <vector>

static std::vector<const char *> scopes;
static std::vector<std::string> copies;

void number() {
    for (int row = 0; row < 100; ++row) {
        static const int shown = row + 1; // expect: static-frozen fix
        std::printf("%d\n", shown);
    }
}

void enter(int id) {
    char name[16];
    std::snprintf(name, sizeof name, "%d", id);
    copies.emplace_back(&name[0]);
    scopes.push_back(name); // expect: static-stack-pointer
}

void visit(int id) {
    char name[16];
    std::snprintf(name, sizeof name, "%d", id);
    scopes.push_back(name);
    number();
    scopes.pop_back();
}
