// about: the std::string picks the text overload; a bare literal or pointer would pick the bool or const char* overload instead
// run: same
#include <iostream>
#include <string>
#include <string_view>

struct JsonWriter {
    void value(bool b) { std::cout << (b ? "true" : "false") << '\n'; }
    void value(std::string_view s) { std::cout << '"' << s << "\"\n"; }

    void raw(const char* fragment) { std::cout << fragment << '\n'; }
    void raw(std::string_view s) { std::cout << s.size() << ':' << s << '\n'; }
};

static void write_status(JsonWriter& w) {
    w.value(std::string("replica is catching up with the primary"));
    constexpr std::string_view reason = "the write-ahead log was truncated";
    w.value(reason);
    w.raw(std::string("length-prefixed trailer record"));
}

int main() {
    JsonWriter w;
    write_status(w);
}
