// about: the address of a local constant differs from call to call
#include <stdio.h>

static int f(int k) {
    const int a = 1, b = 2;
    const int *const t[] = {&a, &b, &a, &b, &a, &b, &a, &b, &a, &b};
    return *t[k];
}

int main() {
    printf("%d\n", f(0));
    printf("%d\n", f(1));
}
