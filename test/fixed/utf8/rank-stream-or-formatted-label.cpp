// about: each character of a manuscript of any size is found by a walk from the start; the banner, walked alike, fits in 96 bytes
// flags: -O2
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>

static const char *skipCharacters(const char *s, std::size_t n) {
    while (n > 0 && *s) {
        ++s;
        while ((*s & 0xC0) == 0x80)
            ++s;
        --n;
    }
    return s;
}

static std::size_t countCharacters(const char *s) {
    std::size_t n = 0;
    for (; *s; ++s)
        n += (*s & 0xC0) != 0x80;
    return n;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return 2;
    std::ifstream in(argv[1], std::ios::binary);
    const std::string manuscript((std::istreambuf_iterator<char>(in)), std::istreambuf_iterator<char>());

    std::size_t accented = 0;
    const std::size_t total = countCharacters(manuscript.c_str());
    const char *manuscript_cursor = skipCharacters(manuscript.c_str(), 0);
    for (std::size_t i = 0; i < total; ++i, manuscript_cursor = skipCharacters(manuscript_cursor, 1))
        accented += (*manuscript_cursor & 0x80) != 0;

    char banner[96];
    std::snprintf(banner, sizeof banner, "%s: %zu of %zu accented", argv[1], accented, total);
    std::puts(banner);
    const std::size_t width = countCharacters(banner);
    const char *banner_cursor = skipCharacters(banner, 0);
    for (std::size_t i = 0; i < width; ++i, banner_cursor = skipCharacters(banner_cursor, 1))
        std::putchar(*banner_cursor == ' ' ? ' ' : '=');
    std::putchar('\n');
}
