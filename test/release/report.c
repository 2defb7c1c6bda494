#include <stdio.h>
#include <string.h>

int text_at(const char *text, long index);
const char *atom_intern(const char *text);
const char *format_address(unsigned address);

static int gains[] = {1, 2, 4, 8};
int gain(int n) { return gains[n]; }

long checksum(const char *text, long count) {
  long total = 0;
  for (long i = 0; i < count; i++)
    total += text_at(text, i);
  return total;
}

long commas(const char *text) {
  long count = 0;
  for (size_t i = 0; i < strlen(text); i++)
    count += text[i] == ',';
  return count;
}

int is_root(const char *tag) { return atom_intern(tag) == "root"; }

void route(unsigned from, unsigned to) { printf("%s > %s\n", format_address(from), format_address(to)); }
