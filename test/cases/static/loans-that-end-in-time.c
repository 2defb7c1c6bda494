// about: the address of a local is taken back, or its keeper is closed, before the local ends
// exempts: static-stack-pointer: the object that keeps it is done with in time
// exempts: static-stack-pointer: every way out takes the address back
#include <stdio.h>

static const char *current;
const char *current_step(void) { return current; }
void run_step(void);

void step(int number) {
  char name[32];
  snprintf(name, sizeof name, "step %d", number);
  current = name;
  run_step();
  current = NULL;
}

int copy_out(FILE *stream, const char *text) {
  char space[4096];
  setvbuf(stream, space, _IOFBF, sizeof space);
  if (fputs(text, stream) < 0)
    return -1;
  return fclose(stream);
}
