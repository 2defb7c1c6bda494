// about: the rest of the page is copied after each match
#include <regex>
#include <string>

int countLinks(std::string page) {
    static const std::regex link("href=\\S+");
    std::smatch m;
    int n = 0;
    while (std::regex_search(page, m, link)) {
        ++n;
        page = m.suffix().str(); // expect: utf8-copy-in-loop
    }
    return n;
}
