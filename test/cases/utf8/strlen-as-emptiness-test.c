// about: compilers turn a length that is only compared with zero into a test of the first byte; GCC does so even at -O0
#include <stdio.h>
#include <string.h>

int count_vowels(const char *rest) {
  int vowels = 0;
  while (strlen(rest) > 0) {
    vowels += strchr("aeiou", rest[0]) != NULL;
    rest++;
  }
  return vowels;
}

void print_pairs(const char *rest) {
  while (strlen(rest) > 1) { // expect: utf8-length-in-loop
    printf("%c%c\n", rest[0], rest[1]);
    rest++;
  }
}

int main(int argc, char **argv) {
  printf("%d\n", count_vowels(argv[argc - 1]));
  print_pairs(argv[argc - 1]);
  return 0;
}
// not rewritten: wrapper: a compiler folds a test for empty text only where it sees strlen
// not rewritten: other file: a compiler folds a test for empty text only where it sees strlen
