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
  const auto length = entry.get_text().size();
  for (Glib::ustring::size_type i = 0; i < length; ++i)
    sum = sum * 31 + entry.get_text()[i];
  return sum;
}
int main() { std::printf("%lu\n", checksum(Entry("a text that is too long for the small buffer"))); }
