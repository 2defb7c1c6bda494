// about: a partial specialisation of a library's template is the project's code, whether the project or a container calls it
#include <cstddef>
#include <functional>
#include <unordered_set>

template <class T> struct Label {
    char *text;
    bool operator==(const Label &) const { return true; }
};

template <class T> struct std::hash<Label<T>> {
    std::size_t operator()(const Label<T> &label) const {
        return label.text == "root"; // expect: identity-compare
    }
};

std::size_t countLabels(Label<int> label) {
    std::unordered_set<Label<int>> seen;
    seen.insert(label);
    return seen.size();
}
