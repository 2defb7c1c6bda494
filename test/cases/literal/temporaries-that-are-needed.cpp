// about: each temporary or local is stored, moved on, thrown or given to something that may keep it
// run: same
#include <functional>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

struct Widget {
    explicit Widget(const std::string &title) : title_(title) {}
    void retitle(const std::string &title) { title_ = title; }
    void refer(const std::string &title) { shown_ = &title; }
    std::string title_;
    const std::string *shown_ = nullptr;
};

static std::string shout(std::string text) { return text += '!'; }
static std::string copyOf(const std::string &text) { return text; }
static std::optional<std::string> maybe() {
    std::string text = "returned inside an optional value";
    return text;
}
static std::function<void()> later() {
    std::string text = "captured by a lambda that outlives it";
    return [text] { std::cout << text << '\n'; };
}

static void all(int n) {
    Widget widget("a title that the widget keeps");
    widget.retitle("another title that it keeps");
    std::map<std::string, int> counts;
    counts["a key that the map has to own"] = n;
    counts.insert({"a second key that it has to own", n});
    const std::string element = "an element that is copied into a list";
    std::vector<std::string> list{element};
    std::string swapped = "swapped with a run-time value";
    swapped.swap(list[0]);
    const std::string sum = std::string("a prefix of some length: ") + std::to_string(n);
    std::cout << shout("changed by the callee itself") << copyOf("copied by the callee itself") << *maybe() << sum << '\n';
    later()();
    try {
        throw std::runtime_error(std::string("a message that the exception owns"));
    } catch (const std::exception &error) {
        std::cout << error.what() << '\n';
    }
}

int main() { all(1); }
