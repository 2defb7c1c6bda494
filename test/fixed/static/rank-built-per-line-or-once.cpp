// about: one pattern is compiled for every line of the input; the other once, when main checks its argument
// flags: -O2
#include <iostream>
#include <regex>
#include <string>

static bool validMonth(const std::string &month) {
    static const std::regex shape("[0-9]{4}-(0[1-9]|1[0-2])");
    return std::regex_match(month, shape);
}

static bool isPayment(const std::string &line) {
    static const std::regex shape("[0-9-]{10} +PAY +[0-9]+\\.[0-9]{2}");
    return std::regex_match(line, shape);
}

int main(int argc, char **argv) {
    if (argc != 2 || !validMonth(argv[1])) {
        std::cerr << "usage: payments YYYY-MM < ledger\n";
        return 2;
    }
    const std::string month = argv[1];
    long payments = 0;
    for (std::string line; std::getline(std::cin, line);)
        if (line.compare(0, month.size(), month) == 0 && isPayment(line))
            ++payments;
    std::cout << payments << " payments\n";
}
