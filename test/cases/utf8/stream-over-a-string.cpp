// about: a file may hold any number of lines, but a stream over a string holds only that string, so reading one is no evidence of size
#include <fstream>
#include <sstream>
#include <string>

std::string reversedFile(const char *path) {
    std::ifstream file(path);
    std::string all, line;
    while (std::getline(file, line))
        all = line + all; // expect: utf8-copy-in-loop high
    return all;
}

std::string reversedParts(const std::string &name) {
    std::istringstream parts(name);
    std::string all, part;
    while (std::getline(parts, part, '.'))
        all = part + all; // expect: utf8-copy-in-loop medium
    return all;
}

std::string reversedPairs(const std::string &setting) {
    std::stringstream words(setting);
    std::string all, key, value;
    while (words >> key >> value)
        all = value + all; // expect: utf8-copy-in-loop medium
    return all;
}
