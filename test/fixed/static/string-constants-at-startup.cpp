// about: file-local std::string constants are allocated before main although they are only streamed and compared
// run: same
#include <iostream>
#include <string>
#include <string_view>

namespace {
constexpr std::string_view kFormType = "application/x-www-form-urlencoded";
}

static constexpr std::string_view kRefusal = "415 Unsupported Media Type: send a form";

void answer(std::string_view content_type) {
    if (content_type == kFormType)
        std::cout << "200 accepted " << kFormType << '\n';
    else
        std::cout << kRefusal << '\n';
}

int main() {
    answer("text/plain");
    answer("application/x-www-form-urlencoded");
}
