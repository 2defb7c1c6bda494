// about: the included part has a branch that is no constant
// flags: -std=gnu17
#include <stdio.h>
#include <unistd.h>

static int f(int k) {
    const int t[] = {
#include "limits_def.h"
    };
    return t[k];
}

int main(void) { printf("%d %d\n", f(0), f(3)); }
