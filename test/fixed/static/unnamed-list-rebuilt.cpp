// about: a loop walks an unnamed constant vector that is built again on each call; a list of the arguments is fine
#include <cstdio>
#include <string>
#include <vector>

bool isWeekday(const std::string &word) {
    static const auto choices = std::vector<std::string>{"mon", "tue", "wed", "thu", "fri"};
    for (const std::string &day : choices)
        if (word == day)
            return true;
    return false;
}

bool isEither(const std::string &word, const std::string &a, const std::string &b) {
    for (const std::string &choice : std::vector<std::string>{a, b, "any"})
        if (word == choice)
            return true;
    return false;
}

int main(int argc, char **argv) {
    for (int i = 0; i < argc; ++i)
        std::printf("%d %d\n", isWeekday(argv[i]), isEither(argv[i], argv[0], "sat"));
}
