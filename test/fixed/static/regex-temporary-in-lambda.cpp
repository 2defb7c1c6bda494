// about: an unnamed regex with a fixed pattern is compiled once for every element of the input
// run: same
#include <algorithm>
#include <iostream>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

void drop_comment_lines(std::vector<std::string>& lines) {
    auto is_comment = [](const std::string& line) {
        static const auto pattern = std::regex("^\\s*(#|;)");
        return std::regex_search(line, pattern);
    };
    lines.erase(std::remove_if(lines.begin(), lines.end(), is_comment), lines.end());
}

int main() {
    std::stringstream in;
    in << "# header\nport=80\n  ; old\nroot=www\n";
    std::vector<std::string> lines;
    for (std::string line; std::getline(in, line);)
        lines.push_back(line);
    drop_comment_lines(lines);
    for (const auto& line : lines)
        std::cout << line << '\n';
}
