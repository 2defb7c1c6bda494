// about: a loop that doubles a capacity makes few passes
#include <stdlib.h>
#include <string.h>
char *reserve(char *buf, size_t *capp, size_t room, const char *add) {
    size_t cap = *capp;
    while (room <= strlen(add)) {
        room += cap;
        cap <<= 1;
        buf = realloc(buf, cap);
    }
    *capp = cap;
    return buf;
}
