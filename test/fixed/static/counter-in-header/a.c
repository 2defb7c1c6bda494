// about: each source counts in its own copy of the header's variable
#include "count.h"
void work(void) { count_call(); }

int calls = 0;
