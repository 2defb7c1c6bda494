// about: a message is allocated on every call, though the callee needs a copy only to throw; one that is always kept is fine
#include <cstdio>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

static void require(bool holds, const std::string &complaint) { // may: literal
    if (!holds)
        throw std::out_of_range(complaint);
}

static std::vector<std::string> history;

static void remember(std::string event) { history.push_back(std::move(event)); }

int pixelAt(const std::vector<int> &row, std::size_t column) {
    require(column < row.size(), "the column lies outside the picture"); // expect: literal-temporary
    return row[column];
}

void startScan() { remember("a scan of the whole picture began"); }

int main() {
    const std::vector<int> row(500, 2);
    startScan();
    int sum = 0;
    for (std::size_t column = 0; column < row.size(); ++column)
        sum += pixelAt(row, column);
    std::printf("%d %zu\n", sum, history.size());
}
// exempts: literal-temporary: the string is changed, kept or handed on
