// about: a file-local char32_t table holds only ASCII and every element read is narrowed again
// run: same
#include <cstdint>
#include <cstdio>
#include <string>

namespace {
constexpr char kAlphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
}

std::string ticket_code(std::uint64_t id)
{
    std::string code;
    do {
        code.push_back(static_cast<char>(kAlphabet[id % 32]));
        id /= 32;
    } while (id != 0);
    return code;
}

int main()
{
    std::printf("%s %s\n", ticket_code(0).c_str(), ticket_code(987654321987ULL).c_str());
}
