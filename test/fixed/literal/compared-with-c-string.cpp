// about: the std::string is what makes == compare contents; with a pointer or bare literal on both sides it would compare addresses
// run: same
#include <cstdio>
#include <string>
#include <string_view>

static bool wants_dry_run(const char* arg) {
    return std::string("--simulate-without-writing") == arg;
}

static bool is_other_option(const char* arg) {
    constexpr std::string_view known = "--simulate-without-writing";
    return arg != known;
}

int main() {
    char arg[40];
    std::snprintf(arg, sizeof arg, "--simulate-without-%s", "writing");
    std::printf("%d %d\n", wants_dry_run(arg), is_other_option(arg));
}
