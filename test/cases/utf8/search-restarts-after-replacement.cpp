// about: after each replacement the search begins again at the start of the document; a search that resumes at the last match reads it once, and no replacement changes the length
#include <string>

void softenBreaks(std::string &document) {
    std::size_t hit;
    while ((hit = document.find("<br>")) != std::string::npos) // expect: utf8-copy-in-loop
        document.replace(hit, 4, "<hr>"); // may: utf8
}

void boldToItalic(std::string &document) {
    std::size_t hit = 0;
    while ((hit = document.find("<b>", hit)) != std::string::npos) {
        document.replace(hit, 3, "<i>");
        hit += 3;
    }
}

void retitle(std::string &document) {
    const std::size_t hit = document.find("<h1>");
    if (hit != std::string::npos)
        document.replace(hit, 4, "<h2>");
}
