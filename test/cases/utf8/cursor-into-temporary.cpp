// about: the string is a temporary that a getter returns, so an iterator taken before the loop would dangle
// uses: glibmm-2.4
// run: same
#include <glibmm/ustring.h>
#include <cstdio>
#include <string>
class Entry {
public:
  explicit Entry(const char *text) : text_(text) {}
  Glib::ustring get_text() const { return text_; }
private:
  Glib::ustring text_;
};
static unsigned long checksum(const Entry &entry) {
  unsigned long sum = 0;
  for (Glib::ustring::size_type i = 0; i < entry.get_text().size(); ++i) // may: utf8-length-in-loop
    sum = sum * 31 + entry.get_text()[i]; // may: utf8-index-in-loop
  return sum;
}
int main() { std::printf("%lu\n", checksum(Entry("a text that is too long for the small buffer"))); }
