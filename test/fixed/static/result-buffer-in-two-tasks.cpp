// about: two asynchronous tasks reach, two calls down, a function that builds its result in a static string; the title is formatted only by main, after both have ended
// flags: -pthread
#include <cstdio>
#include <future>
#include <string>

static const std::string &money(long cents) {
    static thread_local std::string text;
    text = std::to_string(cents / 100);
    text += '.' + std::to_string(100 + cents % 100).substr(1);
    return text;
}

static const std::string &title(int year) {
    static std::string text;
    text = "Year " + std::to_string(year);
    return text;
}

static void addLine(std::string &statement, long cents) {
    statement += money(cents);
    statement += '\n';
}

static std::string statementFor(long opening) {
    std::string statement;
    for (long day = 0; day < 365; ++day)
        addLine(statement, opening + day * 7);
    return statement;
}

int main() {
    auto savings = std::async(std::launch::async, statementFor, 120000);
    auto current = std::async(std::launch::async, [] { return statementFor(4550); });
    const std::string both = savings.get() + current.get();
    std::printf("%s\n%s", title(2024).c_str(), both.c_str());
}
