// about: one literal is copied to the heap for every request; the other only in a function that is called just before the program gives up
// flags: -O2
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

static bool mentions(const std::string &line, std::string_view needle) {
    return line.find(needle) != std::string::npos;
}

static void complain(long number, std::string_view reason) {
    std::cerr << "line " << number << ": " << reason << '\n';
}

static void reportDamage(long number) {
    complain(number, "the log is damaged: no tab after the address");
}

int main() {
    long number = 0, uploads = 0;
    for (std::string line; std::getline(std::cin, line);) {
        ++number;
        if (line.find('\t') == std::string::npos) {
            reportDamage(number);
            std::exit(EXIT_FAILURE);
        }
        if (mentions(line, "Content-Type: multipart/form-data"))
            ++uploads;
    }
    std::cout << uploads << " uploads in " << number << " requests\n";
}
