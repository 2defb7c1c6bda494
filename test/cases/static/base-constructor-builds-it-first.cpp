// about: the constructor of a base, which no code names, builds the registry first, so that is destroyed last
#include <vector>

struct Registry {
    std::vector<int> ids;

    static Registry &get() {
        static Registry r;
        return r;
    }
};

struct Registered {
    Registered() { Registry::get().ids.push_back(1); }
};

struct Plugin : Registered {
    ~Plugin() { Registry::get().ids.pop_back(); }
};

Plugin png;

int main() {}
