// about: operator[] gives -1 for a malformed sequence, and the iterator gives a made-up character
// uses: glibmm-2.4
// run: same
#include <glibmm/ustring.h>
#include <cstdio>
static int malformed(const Glib::ustring &text) {
  int bad = 0;
  const auto text_length = text.size();
  auto text_cursor = text.begin();
  for (Glib::ustring::size_type i = 0; i < text_length; ++i, ++text_cursor)
    if (*text_cursor == static_cast<gunichar>(-1))
      ++bad;
  return bad;
}
int main() { std::printf("%d\n", malformed("caf\xe9 au lait, a Latin-1 file name")); }
