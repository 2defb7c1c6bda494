// about: a wxString that holds UTF-8 remembers its last position, so only a walk backwards is slow
// exempts: utf8-index-in-loop: the string remembers its last position
// uses: wx
#include <wx/setup.h>
#undef wxUSE_UNICODE_UTF8
#define wxUSE_UNICODE_UTF8 1
#include <wx/string.h>

int spaces(const wxString &text, size_t length) {
  int count = 0;
  for (size_t i = 0; i < length; i++)
    count += text[i] == ' ';
  return count;
}
