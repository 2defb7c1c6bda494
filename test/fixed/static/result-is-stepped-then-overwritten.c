// about: a pointer that has been stepped is still in the static buffer
// flags: -D_GNU_SOURCE
#include <stdio.h>

static char *frame_file(int n) {
    static char p[40];
    sprintf(p, "out/f%d.png", n);
    return p;
}

void diff(int a, int b) {
    char base_copy[40];
    snprintf(base_copy, sizeof base_copy, "%s", frame_file(a));
    char *base = base_copy;
    base += 4;
    remove(frame_file(b));
    printf("kept %s\n", base);
}
