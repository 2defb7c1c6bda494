// about: strtok restarts on a newly read line, on purpose, within a loop that also continues a scan
#include <stdio.h>
#include <string.h>
struct in { char *buf; };
int refill(struct in *);
void sections(struct in *t) {
  char *p = 0;
  while (refill(t)) {
    p = strtok(t->buf, " ");
    for (;;) {
      p = strtok(0, " ");
      while (p == 0) {
        if (!refill(t)) return;
        p = strtok(t->buf, " ");
      }
      if (*p == '0') break;
      puts(p);
    }
  }
}
