// about: both names go through the same intern method, but on two different pool objects
// run: fixed
#include <cstring>
#include <string>
#include <string_view>
#include <unordered_set>

class NameTable {
public:
    const char* add(std::string_view text) { return names_.emplace(text).first->c_str(); }

private:
    std::unordered_set<std::string> names_;
};

int main() {
    NameTable exports;
    NameTable imports;

    const char* provided = exports.add("inflate");
    const char* alias = exports.add("inflate");
    const char* required = imports.add("inflate");

    if (alias != provided) return 2;
    if (std::strcmp(required, provided) != 0) return 1;
    return 0;
}
