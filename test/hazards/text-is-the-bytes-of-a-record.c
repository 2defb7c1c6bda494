// about: a store to a field ends the text
// flags: -std=gnu17
#include <stdio.h>
#include <string.h>

struct pkt {
    char tag[4];
    int sum;
    char rest[100];
};

static int f(struct pkt *p) {
    const char *raw = (const char *)p;
    int n = 0;
    for (size_t i = 0; i < strlen(raw); i++) {
        if (raw[i] == '!')
            p->sum = 0;
        n++;
    }
    return n;
}

int main(void) {
    struct pkt p = {0};
    memcpy(&p, "a!cdefghijk", 12);
    printf("%d\n", f(&p));
}
