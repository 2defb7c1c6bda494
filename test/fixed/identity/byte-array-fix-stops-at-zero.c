// about: hardware addresses are bytes, not text; a fix that stops at the first zero makes two different cards equal
// run: same
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct card {
  uint8_t mac[6];
};

static int same_card(const struct card *a, const struct card *b) {
  return a->mac == b->mac;
}

int main(int argc, char **argv) {
  struct card wired = {{0x00, 0x1b, 0x21, 0x3c, 0x4d, 0x5e}};
  struct card radio = {{0x00, 0x50, 0x56, 0x01, 0x02, 0x03}};
  if (argc > 1 && (argv[1] && strcmp(argv[1], "--quiet") == 0))
    return 0;
  puts(same_card(&wired, &radio) ? "one card" : "two cards");
  return 0;
}
