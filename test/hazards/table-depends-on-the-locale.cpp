// about: wcwidth gives another width after setlocale
#include <clocale>
#include <stdio.h>
#include <wchar.h>

static int f(int k) {
    const int t[20] = {wcwidth(0x4e2d), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19};
    return t[k];
}

int main() {
    printf("%d\n", f(0));
    setlocale(LC_ALL, "C.UTF-8");
    printf("%d\n", f(0));
}
