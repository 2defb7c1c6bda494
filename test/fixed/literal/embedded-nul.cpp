// about: the length matters: two strings keep bytes after a NUL that a bare literal would lose, and one stops at a NUL that an sv suffix would pass
// run: same
#include <iostream>
#include <sstream>
#include <string>

using namespace std::literals;

static void write_handshake(std::ostream& out) {
    out << "user\0reporting\0database\0warehouse\0"s;
}

static void write_magic(std::ostream& out) {
    static const std::string magic("TILESTORE\0\0\1 little-endian\0\0", 28);
    out << magic;
}

static void write_filter_name(std::ostream& out) {
    static const std::string name = "Comma separated value files\0*.csv";
    out << name << name.size();
}

int main() {
    std::ostringstream out;
    write_handshake(out);
    std::cout << out.tellp() << ' ';
    write_magic(out);
    std::cout << out.tellp() << ' ';
    write_filter_name(out);
    std::cout << out.tellp() << '\n';
}
