// about: a file-local helper only reads its const std::string& parameter, so each literal argument is allocated for nothing on the hot path
// run: same
#include <iostream>
#include <string>
#include <string_view>

static bool require(bool ok, std::string_view what) {
    if (!ok && !what.empty())
        std::cout << "bad packet: " << what << '\n';
    return ok;
}

struct Packet {
    unsigned version, length, ttl;
};

static bool validate(const Packet& p) {
    return require(p.version == 4, "unsupported protocol version")
        && require(p.length >= 20, "header is shorter than twenty bytes")
        && require(p.ttl > 0, "ttl is zero");
}

int main() {
    int good = 0;
    for (unsigned i = 0; i < 6; ++i)
        good += validate({i ? 4u : 3u, 16 + 2 * i, i % 3});
    std::cout << good << '\n';
}
