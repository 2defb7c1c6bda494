#include "curves.h"

int fade_level(unsigned step) {
  (void)ease_in;
  return ease_out[step % 200];
}

const short ease_out[200] = {0, 9, 16, 21, 25, 27, 28};
