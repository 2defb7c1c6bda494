// about: a literal becomes a temporary of the project's class derived from std::string, only to be read
#include <cstdio>
#include <string>

class Text : public std::string {
public:
    Text(const char *characters) : std::string(characters) {}
};

static bool fits(int rows, int limit, const Text &caller) { // may: literal
    if (rows > limit)
        std::printf("%s: too many rows\n", caller.c_str());
    return rows <= limit;
}

int readBlock(int rows) {
    return fits(rows, 64, "Spreadsheet::readBlock") ? rows : 0; // expect: literal-temporary
}

int readCell(int rows) {
    return fits(rows, 64, "cell") ? 1 : 0;
}

int main() {
    int total = 0;
    for (int rows = 0; rows < 50; ++rows)
        total += readBlock(rows) + readCell(rows);
    std::printf("%d\n", total);
}
