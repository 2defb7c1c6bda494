// about: every operand of the concatenation is a literal, so the compiler could join them and nothing need be allocated
// run: same
#include <cstdio>
#include <iostream>
#include <string>

#define TOOL_NAME "desktop-thumbnail-cache-cleaner"
#define TOOL_VERSION "4.2.0"

static void usage(std::ostream& out) {
    out << "usage: cleaner [--dry-run] " "[--older-than DAYS] " "DIRECTORY\n";
}

static void version() {
    const char *const line = TOOL_NAME " version " TOOL_VERSION;
    std::puts(line);
}

int main() {
    usage(std::cout);
    std::cout.flush();
    version();
}
