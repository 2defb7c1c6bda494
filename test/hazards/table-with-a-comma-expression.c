// about: Clang folds the initialiser, and GCC does not
// flags: -std=gnu17
#include <stdio.h>
#define CHECKED(n) ((void)sizeof(char[(n) > 0 ? 1 : -1]), (n))

static int f(int k) {
    const int t[20] = {CHECKED(1), CHECKED(2), 2,  3,  4,  5,  6,  7,  8,  9,
                       10,         11,         12, 13, 14, 15, 16, 17, 18, 19};
    return t[k];
}

int main(void) { printf("%d %d\n", f(0), f(3)); }
