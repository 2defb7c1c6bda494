// about: a predicate takes the entire article by value and is asked about each of its positions; one that takes a reference, or one word by value, copies little
#include <cctype>
#include <string>
#include <vector>

static bool endsSentence(std::string article, std::size_t at) { // may: utf8
    return article[at] == '.' && (at + 1 == article.size() || article[at + 1] == ' ');
}

static bool startsWord(const std::string &article, std::size_t at) {
    return article[at] != ' ' && (at == 0 || article[at - 1] == ' ');
}

static bool capitalised(std::string word) {
    return !word.empty() && std::isupper(static_cast<unsigned char>(word[0]));
}

double wordsPerSentence(const std::string &article) {
    int sentences = 0, words = 0;
    for (std::size_t at = 0; at < article.size(); ++at) {
        sentences += endsSentence(article, at); // expect: utf8-copy-in-loop
        words += startsWord(article, at);
    }
    return sentences ? static_cast<double>(words) / sentences : 0;
}

int properNouns(const std::vector<std::string> &words) {
    int found = 0;
    for (std::size_t at = 0; at < words.size(); ++at)
        found += capitalised(words[at]);
    return found;
}
