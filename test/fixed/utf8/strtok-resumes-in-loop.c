// about: strtok(NULL, ...) writes to the buffer that it was given earlier
// run: same
#include <stdio.h>
#include <string.h>
static void fields(char *record) {
  strtok(record, ",");
  const char *rest = record + strlen(record) + 1;
  const size_t rest_length = strlen(rest);
  for (size_t i = 0; i < rest_length; i++) {
    if (i == 0)
      strtok(NULL, ",");
    putchar(rest[i] ? rest[i] : '0');
  }
  putchar('\n');
}
int main(void) {
  char record[] = "id,name,street,town";
  fields(record);
  return 0;
}
