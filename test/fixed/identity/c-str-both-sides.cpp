// about: c_str() and what() give the address of each object's own buffer, so equal text still compares unequal
// run: fixed
#include <cstring>
#include <stdexcept>
#include <string>

class Session {
public:
    explicit Session(int id) : token_("t-" + std::to_string(id)) {}
    const char* token() const { return token_.c_str(); }

    bool accepts(const std::string& offered) const {
        return offered == token_;
    }

private:
    std::string token_;
};

static bool timedOut(int seconds) {
    try {
        throw std::runtime_error("timeout after " + std::to_string(seconds));
    } catch (const std::exception& e) {
        return std::strcmp(e.what(), "timeout after 5") == 0;
    }
}

int main() {
    const Session first(41), again(41);
    auto sameUser = [&first](const Session& other) {
        return std::strcmp(other.token(), first.token()) == 0;
    };
    return !(first.accepts("t-" + std::to_string(41)) && sameUser(again) && timedOut(5));
}
