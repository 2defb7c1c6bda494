// about: the callee overwrites its buffer on every path, once through a formatter of its own, before it appends
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void render(char *out, size_t room, double v) {
  char tmp[64];
  snprintf(tmp, sizeof tmp, "%g", v);
  for (const char *s = tmp; room-- && (*out++ = *s++);) {}
}
static void cell(double v, char *out) {
  if (v != v) sprintf(out, "none");
  else if (v < 0) { out[0] = '('; render(out + 1, 63, -v); strcat(out, ")"); }
  else render(out, 64, v);
  strcat(out, " ");
}
char *grab(size_t);
void table(const double *v, int n) {
  char *out = grab(128);
  for (int i = 0; i < n; i++) {
    cell(v[i], out);
    fputs(out, stdout);
  }
  free(out);
}
