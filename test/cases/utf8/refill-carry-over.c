// about: only the unfinished last record is moved, and only when the block is used up and read again
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
void records(int fd, size_t block) {
  char *base = malloc(2 * block + 1), *at = base, *end = base, *e;
  for (;;) {
    for (e = at; e < end && *e != '\n'; e++) {}
    if (e >= end) {
      if ((size_t)(e - at) >= block) exit(1);
      if (e > at) memmove(base, at, e - at);
      e = base + (e - at);
      at = base;
      ssize_t got = read(fd, e, block);
      if (got <= 0) break;
      end = e + got;
      *end = 0;
      continue;
    }
    *e = 0;
    puts(at);
    at = e + 1;
  }
  free(base);
}
