// about: erase() with no arguments clears the string, and shifts nothing
#include <string>
#include <vector>

struct Wrapper {
    std::string line;
    std::vector<std::string> lines;

    void breakLine() {
        lines.push_back(line);
        line.erase();
    }

    void wrap(const std::string &text) {
        for (char next : text) {
            if (next == '\n')
                breakLine();
        }
    }
};
