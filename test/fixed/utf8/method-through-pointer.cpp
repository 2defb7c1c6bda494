// about: the loop erases from the string through a local pointer to it
// uses: glibmm-2.4
// run: same
#include <glibmm/ustring.h>
#include <cstdio>
static void squeeze(Glib::ustring &title, Glib::ustring &subtitle, bool main_one) {
  Glib::ustring *edited = main_one ? &title : &subtitle;
  int passes = 0;
  const auto title_length = title.size();
  for (Glib::ustring::size_type i = 0; i < title_length; ++i) {
    if (title.raw()[i] == ' ')
      edited->erase(i, 1);
    ++passes;
  }
  std::printf("%d %s\n", passes, title.c_str());
}
int main() {
  Glib::ustring title = "a b c d e f", subtitle;
  squeeze(title, subtitle, true);
}
