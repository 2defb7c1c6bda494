// about: walks and counts are recognised in members, algorithms, templates, out parameters and wrappers
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>

class Text {
public:
    explicit Text(std::string bytes) : bytes_(std::move(bytes)) {}
    std::size_t size() const {
        return std::count_if(bytes_.begin(), bytes_.end(), [](char c) { return (c & 0xC0) != 0x80; });
    }
    char operator[](std::size_t index) const { return bytes_[offsetOf(index)]; }

private:
    std::size_t offsetOf(std::size_t index) const {
        std::size_t at = 0;
        while (index > 0 && at < bytes_.size()) {
            ++at;
            if ((static_cast<unsigned char>(bytes_[at]) & 0xC0) != 0x80)
                --index;
        }
        return at;
    }
    std::string bytes_;
};

int viaMembers(const Text &text) {
    int n = 0;
    for (std::size_t i = 0; i < text.size(); ++i) // expect: utf8-length-in-loop
        n += text[i] == ' '; // expect: utf8-index-in-loop
    return n;
}

static std::size_t points(std::string_view s) {
    std::size_t n = 0;
    for (unsigned char c : s)
        if ((c >> 6) != 2)
            ++n;
    return n;
}

static std::string_view::const_iterator seek(std::string_view s, long n) {
    return std::find_if(s.begin(), s.end(), [&n](char c) { return (c & 0xC0) != 0x80 && n-- == 0; });
}

template <class Iterator> Iterator skip(Iterator at, Iterator end, std::size_t count) {
    for (; count != 0 && at != end; --count)
        do
            ++at;
        while (at != end && (*at & 0xC0) == 0x80);
    return at;
}

static void step(const char *&p) {
    const auto lead = static_cast<unsigned char>(*p);
    p += lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

static bool locate(const char *s, int n, const char **out) {
    for (int seen = 0; *s; ++seen) {
        if (seen == n) {
            *out = s;
            return true;
        }
        step(s);
    }
    return false;
}

static char byLocale(const char *s, int n) {
    for (int k = 0; k < n; k++)
        s += std::mblen(s, 4);
    return *s;
}

static char wrapper(const std::string &s, int n) { return byLocale(s.c_str(), n); }

int viaFunctions(const std::string &s) {
    int n = 0;
    for (std::size_t i = 0; i < points(s); ++i) { // expect: utf8-length-in-loop
        const char *at = nullptr;
        n += *seek(s, i); // expect: utf8-index-in-loop
        n += *skip(s.begin(), s.end(), i); // expect: utf8-index-in-loop
        n += locate(s.c_str(), i, &at); // expect: utf8-index-in-loop
        n += wrapper(s, i); // expect: utf8-index-in-loop
    }
    return n;
}

int byRecursion(const char *s, int i, int n) {
    if (i == n)
        return 0;
    return byLocale(s, i) + byRecursion(s, i + 1, n); // expect: utf8-index-in-loop
}

int byRange(const std::string &s, const std::basic_string<int> &marks) {
    int n = 0;
    for (int mark : marks)
        n += wrapper(s, mark); // expect: utf8-index-in-loop
    return n;
}
