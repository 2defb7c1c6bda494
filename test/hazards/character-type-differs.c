// about: the typedef is unsigned in another configuration
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#ifdef ALT
typedef unsigned char unit;
#else
typedef char unit;
#endif
static void f(void) {
    unit *p = (unit *)strdup("\xef\xbb\xbf byte order mark");
    printf("%d\n", p[0]);
    free(p);
}

int main(void) {
    f();
    f();
}
