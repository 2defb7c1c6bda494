// about: the whole table built so far is copied for each row, because a sum is assigned back to its left operand; appending in place is linear
// run: same
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

std::string tableBody(const std::vector<std::string> &rows) {
    std::string html;
    for (const std::string &row : rows)
        html += row;
    return html;
}

std::string listBody(const std::vector<std::string> &items) {
    std::string html;
    for (const std::string &item : items)
        html += item;
    return html;
}

std::string footnotes(const std::vector<std::string> &notes) {
    std::string html;
    for (const std::string &note : notes)
        html = std::move(html) + note;
    return html;
}

int main(int argc, char **) {
    std::vector<std::string> rows;
    for (int id = 0; id < 40 * argc; ++id)
        rows.push_back("<p>" + std::to_string(id) + "</p>");
    std::printf("%s\n%s\n%s\n", tableBody(rows).c_str(), listBody(rows).c_str(), footnotes(rows).c_str());
}
