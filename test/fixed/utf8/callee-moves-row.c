// about: a callee changes the integer that selects the string, so the count cannot be taken once
// run: same
#include <stdio.h>
#include <string.h>
struct editor { char **lines; int row; };
static void next_row(struct editor *ed) { ed->row++; }
static void echo(struct editor *ed) {
  const size_t lines_length = strlen(ed->lines[ed->row]);
  for (size_t col = 0; col < lines_length; col++) {
    char c = ed->lines[ed->row][col];
    if (c == '\\')
      next_row(ed);
    else
      putchar(c);
  }
  putchar('\n');
}
int main(void) {
  char *lines[] = {"ab\\", "   continued on the next row"};
  struct editor ed = {lines, 0};
  echo(&ed);
  return 0;
}
