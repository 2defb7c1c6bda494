// about: operator[] gives -1 for a malformed sequence, and the iterator gives a made-up character
// uses: glibmm-2.4
// run: same
#include <glibmm/ustring.h>
#include <cstdio>
static int malformed(const Glib::ustring &text) {
  int bad = 0;
  for (Glib::ustring::size_type i = 0; i < text.size(); ++i) // may: utf8-length-in-loop
    if (text[i] == static_cast<gunichar>(-1)) // may: utf8-index-in-loop
      ++bad;
  return bad;
}
int main() { std::printf("%d\n", malformed("caf\xe9 au lait, a Latin-1 file name")); } // may: literal-temporary
