// about: the save pointer points into the text
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int f(const char *in) {
    char line[200];
    char *save;
    strcpy(line, in);
    strtok_r(line, " ", &save);
    int n = 0;
    for (size_t i = 0; i < strlen(line); i++) {
        if (line[i] == '\\') {
            save[-1] = ' ';
            strtok_r(NULL, " ", &save);
        }
        n++;
    }
    return n;
}

int main(void) { printf("%d\n", f("my\\ file rest")); }
