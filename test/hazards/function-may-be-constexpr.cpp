// about: a constexpr function may hold no static
#include <stdio.h>
#ifdef ALT
#define CX constexpr
#else
#define CX inline
#endif
CX int f(int k) {
    const int t[20] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19};
    return t[k];
}

int main() { printf("%d %d\n", f(0), f(3)); }
