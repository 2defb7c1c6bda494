// about: a helper that is given a static result to bring up to date may refill it, which does little harm
#include <time.h>

static void normalise(struct tm *day) {
  time_t then = mktime(day);
  day->tm_mday += 6 - localtime(&then)->tm_wday;
}

time_t next_saturday(time_t now) {
  struct tm *day = localtime(&now);
  normalise(day); // expect: static-shared-buffer low
  return mktime(day);
}
