// about: smart pointers, new, streams, appends and c_str() of a temporary all copy constant text only to read it
// run: same
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <string>

static const char *const kUsage = "usage: convert [options] INPUT OUTPUT";

static std::string reason(int code) { // expect: literal-return fix
    switch (code) {
    case 1:
        return "the input could not be opened";
    default:
        return "no error";
    }
}

static void show(std::string &log) {
    auto first = std::make_unique<std::string>("first line of the report, fixed"); // expect: literal-heap-copy
    std::cout << *first << first->size() << '\n';
    const std::string *second = new std::string("second line of the report, fixed"); // expect: literal-heap-copy
    std::cout << *second << '\n';
    delete second;
    auto third = std::make_shared<const std::string>("third line of the report, fixed"); // expect: literal-heap-copy
    std::cout << *third << '\n';
    std::cout << std::string("a streamed temporary of some length") << '\n'; // expect: literal-temporary fix
    log += std::string("an appended temporary of some length"); // expect: literal-temporary fix
    log.append(std::string("another appended temporary string")); // expect: literal-temporary fix
    std::puts(std::string("a temporary that is only a C string").c_str()); // expect: literal-temporary fix
    const std::string usage(kUsage); // expect: literal-heap-copy
    const std::wstring wide = L"wide text"; // expect: literal-heap-copy
    const std::string captured = "read inside a lambda, and only read"; // expect: literal-heap-copy
    [&] { std::cout << captured << usage << wide.size() << '\n'; }();
    std::string changed = "changed inside a lambda, so owned";
    [&] { changed += '!'; }();
    std::cout << changed << reason(1) << '\n';
    const std::string fifteen = "exactly fifteen";
    const std::string escaped = "\x41\x42\x43\x44\x45\x46\x47\x48";
    std::cout << fifteen << escaped << '\n';
}

static void inC() {
    char *formatted = nullptr; // may: literal-heap-copy
    if (asprintf(&formatted, "no conversion in this format") < 0) // may: literal
        return;
    std::puts(formatted);
    std::free(formatted);
    char *block = static_cast<char *>(std::malloc(sizeof "copied with memcpy")); // expect: literal-heap-copy fix
    if (!block)
        return;
    std::memcpy(block, "copied with memcpy", sizeof "copied with memcpy");
    std::puts(block);
    std::free(block);
}

int main() {
    std::string log;
    show(log);
    inC();
    std::cout << log << '\n';
}
// not rewritten: field: the check is about variables
