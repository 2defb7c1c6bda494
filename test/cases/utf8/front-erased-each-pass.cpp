// about: a whole script is read into memory and each statement is erased from its front, which shifts all the others; erasing at the back shifts nothing
#include <fstream>
#include <iterator>
#include <string>

void execute(const std::string &statement);

static std::string slurp(const char *file) {
    std::ifstream in(file);
    return {std::istreambuf_iterator<char>(in), std::istreambuf_iterator<char>()};
}

void migrate(const char *file) {
    std::string script = slurp(file);
    for (auto stop = script.find(';'); stop != std::string::npos; stop = script.find(';')) {
        execute(script.substr(0, stop));
        script.erase(0, stop + 1); // expect: utf8-copy-in-loop
    }
}

void rollBack(const char *file) {
    std::string script = slurp(file);
    for (auto start = script.rfind(';'); start != std::string::npos; start = script.rfind(';')) {
        execute(script.substr(start + 1));
        script.erase(start);
    }
}
