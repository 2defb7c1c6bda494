// about: Glib::ustring looks like std::string, but size() counts and operator[] walks on every call
// uses: glibmm-2.4
// run: same
#include <glibmm/unicode.h>
#include <glibmm/ustring.h>
#include <cstdio>

int count_capitals(const Glib::ustring &title)
{
    int capitals = 0;
    const auto title_length = title.size();
    auto title_cursor = title.begin();
    for (Glib::ustring::size_type i = 0; i < title_length; ++i, ++title_cursor) {
        if (Glib::Unicode::isupper(*title_cursor))
            ++capitals;
    }
    return capitals;
}

int main()
{
    static const char *const titles[] = {"Éloge de l'Œuvre", "ΑΒΓ δεζ 🙂 Z", ""};
    for (const char *title : titles)
        std::printf("%d\n", count_capitals(title));
}
