// about: the string is a row of a local two-dimensional array, which the loop writes by name
// run: same
#include <stdio.h>
#include <string.h>
int main(void) {
  char rows[2][200] = {"abc # a comment", "def"};
  for (int r = 0; r < 2; r++) {
    const char *row = rows[r];
    int seen = 0;
    const size_t row_length = strlen(row);
    for (size_t i = 0; i < row_length; i++) {
      if (row[i] == '#')
        rows[r][i] = '\0';
      seen++;
    }
    printf("%d\n", seen);
  }
  return 0;
}
