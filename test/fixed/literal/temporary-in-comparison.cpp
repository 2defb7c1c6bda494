// about: the other operand is already a std::string, so wrapping the literal allocates just to compare
// run: same
#include <iostream>
#include <string>

using namespace std::string_literals;

struct Request {
    std::string content_type;
};

static int body_kind(const Request& r) {
    if (r.content_type == "application/x-www-form-urlencoded")
        return 1;
    if ("application/merge-patch+json" == r.content_type)
        return 2;
    if (r.content_type.compare("application/octet-stream") == 0)
        return 3;
    return 0;
}

int main() {
    Request r;
    r.content_type = "application/";
    std::cout << body_kind(r);
    r.content_type += "merge-patch+json";
    std::cout << body_kind(r);
    r.content_type.replace(12, 16, "octet-stream");
    std::cout << body_kind(r) << '\n';
}
