#include "count.h"
int total(void) { return calls; }
