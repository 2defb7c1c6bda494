// about: the FILE is opened on the text
// flags: -std=gnu17
#include <stdio.h>
#include <string.h>

int main(void) {
    char buf[200] = {0};
    FILE *f = fmemopen(buf, sizeof buf, "w");
    fputs("a&b&", f);
    fflush(f);
    int n = 0;
    for (size_t i = 0; i < strlen(buf); i++) {
        if (buf[i] == '&') {
            fputs("amp", f);
            fflush(f);
        }
        n++;
    }
    fclose(f);
    printf("%d\n", n);
}
