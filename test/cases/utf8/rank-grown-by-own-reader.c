// about: a block that is replaced by a larger one for as long as a helper reads from a file has no bound
// not rewritten: field: a new block is known by the local that holds it
#include <stdio.h>
#include <string.h>

void *allocate(size_t size);
char *next_piece(char *into, int room, FILE *in) { return fgets(into, room, in); }

long total(FILE *in, char *text) {
  int length = 2048;
  while (text[length - 1] == '\0') {
    length += 2048;
    char *larger = allocate(length);
    strcpy(larger, text); // may: utf8
    text = larger;
    if (next_piece(larger + length - 2048, 2048, in) == NULL)
      return -1;
  }
  long sum = 0;
  int number, used;
  for (char *at = text; sscanf(at, "%d%n", &number, &used) == 1; at += used) // expect: utf8-length-in-loop high
    sum += number;
  return sum;
}
