// about: after each word of a whole dictionary, all that remains is copied; the same steps on a view copy nothing
#include <string>
#include <string_view>
#include <vector>

std::vector<std::string> dictionaryWords(std::string contents) {
    std::vector<std::string> words;
    std::size_t end;
    while ((end = contents.find('\n')) != std::string::npos) {
        words.push_back(contents.substr(0, end));
        contents = contents.substr(end + 1); // expect: utf8-copy-in-loop
    }
    return words;
}

std::vector<std::string> stopWords(std::string_view contents) {
    std::vector<std::string> words;
    std::size_t end;
    while ((end = contents.find('\n')) != std::string_view::npos) {
        words.emplace_back(contents.substr(0, end));
        contents = contents.substr(end + 1);
    }
    return words;
}
