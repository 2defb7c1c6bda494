// about: a reader doubles its block with new, when a count of what is left runs out
#include <cstdio>
#include <cstring>

void readAll(std::FILE *in, char **text, std::size_t *room) {
  std::size_t used = 0;
  std::size_t left = *room;
  for (int next = 0; (next = std::getc(in)) != EOF; --left) {
    if (left < 2) {
      *room *= 2;
      left = *room - used;
      char *larger = new char[*room];
      std::memcpy(larger, *text, used);
      delete[] *text;
      *text = larger;
    }
    (*text)[used++] = static_cast<char>(next);
  }
}
