// about: strtok has kept the address of the local
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void next_word(char *end_unused) {
    char *w = strtok(NULL, " ");
    if (w)
        w[-1] = '_';
}

static int f(const char *in) {
    char line[200];
    strcpy(line, in);
    strtok(line, " ");
    int n = 0;
    for (size_t i = 0; i < strlen(line); i++) {
        if (line[i] == '\\')
            next_word(0);
        n++;
    }
    return n;
}

int main(void) { printf("%d\n", f("my\\ file rest")); }
