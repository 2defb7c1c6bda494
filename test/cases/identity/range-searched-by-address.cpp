// about: ranges::find compares the pointers of a table with a string's characters by address; given the string itself it compares the text
// flags: -std=c++20
#include <algorithm>
#include <array>
#include <string>
#include <string_view>

constexpr std::array<const char *, 4> kSafeMethods = {"GET", "HEAD", "OPTIONS", "TRACE"};

struct Request {
    std::string method, target;
};

bool mayBeCached(const Request &request) {
    return std::ranges::find(kSafeMethods, request.method.c_str()) != kSafeMethods.end(); // expect: identity-key
}

bool mayBeRetried(const Request &request) {
    return std::ranges::find(kSafeMethods, std::string_view(request.method)) != kSafeMethods.end();
}
