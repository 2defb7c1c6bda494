// about: a block that doubles, is copied once, is refilled or is stripped costs no more than its text
// exempts: utf8-copy-in-loop: the block grows by a factor
// exempts: utf8-length-in-loop: the count is kept for later passes
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

char *readAll(std::FILE *in) {
  std::size_t room = 64, used = 0;
  char *text = static_cast<char *>(std::calloc(room, 1));
  for (int c; (c = std::getc(in)) != EOF; text[used++] = static_cast<char>(c))
    if (used + 1 >= room) {
      room *= 2;
      char *larger = static_cast<char *>(std::calloc(room, 1));
      std::strcpy(larger, text);
      std::free(text);
      text = larger;
    }
  return text;
}

int quotes(const char *text) {
  long length = -1;
  int count = 0;
  for (long i = 0; text[i]; i++)
    if (text[i] == '"') {
      if (length == -1)
        length = static_cast<long>(std::strlen(text));
      count += i + 1 < length;
    }
  return count;
}

struct Lines {
  bool next(std::string &line) {
    char block[512];
    while (held.find('\n') == std::string::npos && std::fgets(block, sizeof block, in))
      held.append(block);
    const std::size_t end = held.find('\n');
    line = held.substr(0, end);
    held.erase(0, end + 1);
    return end != std::string::npos;
  }
  std::FILE *in;
  std::string held;
};

void print(Lines &lines) {
  std::string line;
  while (lines.next(line)) {
    line.erase(0, line.find_first_not_of(' '));
    std::puts(line.c_str());
  }
}

struct Entry {
  const char *name;
  Entry *next;
};
Entry *lookUp(const char *name, Entry *after);
const char *nameOf(Entry *entry) { return entry->name; }

void follow(char *name) {
  for (Entry *entry = lookUp(name, nullptr); entry; entry = lookUp(name, entry))
    std::strcpy(name, nameOf(entry));
}
