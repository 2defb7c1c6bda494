// about: the array is kept in a pointer to const, and strchr gives back a pointer that writes it
// run: same
#include <stdio.h>
#include <string.h>
struct options { const char *address; };
static const char default_address[] = "localhost:8080";
static void connect_to(const struct options *given) {
  char *colon = strchr(given->address, ':');
  *colon = '\0';
  printf("host %s, port %s\n", given->address, colon + 1);
}
int main(void) {
  struct options given;
  given.address = default_address;
  connect_to(&given);
  return 0;
}
