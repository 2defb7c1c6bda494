// about: threads run a function whose static array is only scratch space; a thread_local one is fine
// flags: -pthread
#include <cstdio>
#include <string>
#include <thread>

static void appendScore(std::string &out, int score) {
    static thread_local char digits[16];
    std::snprintf(digits, sizeof digits, "%d;", score);
    out += digits;
}

static void appendRank(std::string &out, int rank) {
    thread_local char digits[16];
    std::snprintf(digits, sizeof digits, "#%d;", rank);
    out += digits;
}

static void fill(std::string *out, int first) {
    for (int i = first; i < first + 1000; ++i) {
        appendScore(*out, i);
        appendRank(*out, i);
    }
}

int main() {
    std::string home, away;
    std::thread one(fill, &home, 0), two(fill, &away, 5000);
    one.join();
    two.join();
    std::printf("%zu %zu\n", home.size(), away.size());
}
