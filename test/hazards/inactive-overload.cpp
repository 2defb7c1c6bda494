// about: another configuration has an overload that is not const
#include <stdio.h>
static int t[] = {1, 2, 3, 4};

static void show(const int *p) { printf("read-only %d\n", *p); }
#ifdef ALT
static void show(int *p) { printf("writable %d\n", *p); }
#endif
int main() { show(t); }
