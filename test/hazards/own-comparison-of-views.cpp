// about: the project compares views without regard to case
#include <stdio.h>
#include <string.h>
#include <string>

namespace http {
inline bool operator==(std::string_view a, std::string_view b) {
    return a.size() == b.size() && !strncasecmp(a.data(), b.data(), a.size());
}

static const std::string form = "application/x-www-form-urlencoded";

static bool is_form(const std::string &t) { return t == form; }

static bool is_form2(const char *t) { return form == t; }
} // namespace http

int main() {
    printf("%d %d\n", http::is_form("APPLICATION/x-www-form-urlencoded"),
           http::is_form2("APPLICATION/x-www-form-urlencoded"));
}
