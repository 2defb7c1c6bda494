// about: the name is a variable in another configuration
// flags: -std=gnu17
#include <stdio.h>
#ifdef ALT
static int scale = 2;
#else
enum { scale = 1 };
#endif
static int f(int k) {
    const int t[20] = {scale, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19};
    return t[k];
}

int main(void) { printf("%d %d\n", f(0), f(3)); }
