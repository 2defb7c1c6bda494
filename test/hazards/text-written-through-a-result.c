// about: memset returns its argument
// flags: -std=gnu17
#include <stdio.h>
#include <string.h>

static int f(int w) {
    char line[200] = {0};
    char *bar = memset(line, '-', w);
    int n = 0;
    for (size_t i = 0; i < strlen(line); i++) {
        if (line[i] == '-' && i == 5)
            bar[i + 1] = 0;
        n++;
    }
    return n;
}

int main(void) { printf("%d\n", f(40)); }
