// about: stripping, padding, a copy in one pass only, and a small buffer cost little
// exempts: utf8-copy-in-loop: it only strips a few characters
// exempts: utf8-copy-in-loop: only some passes copy the rest
// exempts: utf8-copy-in-loop: it only pads to a width
// exempts: utf8-length-in-loop: the buffer is small
#include <cstring>
#include <string>

void complain(const std::string &rest);

std::string stripped(std::string text) {
  while (text[0] == ' ')
    text.erase(0, 1);
  return text;
}

std::string padded(std::string text, std::size_t width) {
  while (text.size() < width)
    text = "0" + text;
  return text;
}

void validate(const std::string &text) {
  for (std::size_t i = 0; i < text.size(); ++i)
    if (text[i] == '\a')
      complain(text.substr(i));
}

std::size_t flags(const char *const *names, int count) {
  char line[80] = "";
  for (int i = 0; i < count; ++i)
    std::strcat(line, names[i]);
  return std::strlen(line);
}
