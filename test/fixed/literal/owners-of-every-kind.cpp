// about: smart pointers, new, streams, appends and c_str() of a temporary all copy constant text only to read it
// run: same
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>

static const char *const kUsage = "usage: convert [options] INPUT OUTPUT";

static std::string_view reason(int code) {
    switch (code) {
    case 1:
        return "the input could not be opened";
    default:
        return "no error";
    }
}

static void show(std::string &log) {
    auto first = std::make_unique<std::string>("first line of the report, fixed");
    std::cout << *first << first->size() << '\n';
    const std::string *second = new std::string("second line of the report, fixed");
    std::cout << *second << '\n';
    delete second;
    auto third = std::make_shared<const std::string>("third line of the report, fixed");
    std::cout << *third << '\n';
    std::cout << "a streamed temporary of some length" << '\n';
    log += "an appended temporary of some length";
    log.append("another appended temporary string");
    std::puts("a temporary that is only a C string");
    const std::string usage(kUsage);
    const std::wstring wide = L"wide text";
    const std::string captured = "read inside a lambda, and only read";
    [&] { std::cout << captured << usage << wide.size() << '\n'; }();
    std::string changed = "changed inside a lambda, so owned";
    [&] { changed += '!'; }();
    std::cout << changed << reason(1) << '\n';
    const std::string fifteen = "exactly fifteen";
    const std::string escaped = "\x41\x42\x43\x44\x45\x46\x47\x48";
    std::cout << fifteen << escaped << '\n';
}

static void inC() {
    char *formatted = nullptr;
    if (asprintf(&formatted, "no conversion in this format") < 0)
        return;
    std::puts(formatted);
    std::free(formatted);
    const char *block = "copied with memcpy";
    if (!block)
        return;
    std::puts(block);
}

int main() {
    std::string log;
    show(log);
    inC();
    std::cout << log << '\n';
}
// not rewritten: field: the check is about variables
