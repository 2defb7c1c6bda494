// about: a file that only another configuration includes writes the table
// flags: -std=gnu17
#include <stdio.h>
static int gains[] = {1, 2, 3, 4};
#ifdef ALT
#include "tuning.h"
#endif
int main(int c, char **v) { printf("%d\n", gains[c]); }
