// about: a template hands the address behind an iterator to GLib's walk, and a loop gives it the start of the text and a rising offset; stepping by one from a moving iterator is linear
// uses: glib-2.0
#include <glib.h>
#include <string>

template <typename Iterator>
static Iterator forward(Iterator from, long characters) {
    const char *raw = &*from;
    return from + (g_utf8_offset_to_pointer(raw, characters) - raw); // may: utf8
}

template <typename Iterator>
static gunichar decode(Iterator at) {
    return g_utf8_get_char(&*at);
}

int terminalColumns(const std::string &scrollback) {
    const long characters = g_utf8_strlen(scrollback.c_str(), -1);
    int columns = 0;
    for (long n = 0; n < characters; ++n)
        columns += g_unichar_iswide(decode(forward(scrollback.begin(), n))) ? 2 : 1; // expect: utf8-index-in-loop
    return columns;
}

int combiningMarks(const std::string &scrollback) {
    int marks = 0;
    for (auto at = scrollback.begin(); at != scrollback.end(); at = forward(at, 1))
        marks += g_unichar_ismark(decode(at));
    return marks;
}
