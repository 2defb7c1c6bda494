// about: a loop that leaves after its fourth pass counts the string four times at most, which is linear
#include <ctype.h>
#include <stdio.h>
#include <string.h>

void shout_airport_code(char *route) {
  for (size_t n = 0; n < strlen(route); n++) {
    route[n] = (char)toupper((unsigned char)route[n]);
    if (n == 3)
      break;
  }
}

void shout_all(char *route) {
  const size_t route_length = strlen(route);
  for (size_t n = 0; n < route_length; n++)
    route[n] = (char)toupper((unsigned char)route[n]);
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    (i % 2 ? shout_airport_code : shout_all)(argv[i]);
    puts(argv[i]);
  }
  return 0;
}
