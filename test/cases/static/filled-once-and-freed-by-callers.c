// about: the object is made on the first call, and each caller frees it
// flags: -D_GNU_SOURCE
#include <stdlib.h>

struct packet {
    int len;
    char data[64];
};

static struct packet *packet_new(void) {
    static struct packet *p; // expect: static-frozen
    if (!p)
        p = calloc(1, sizeof *p);
    return p;
}

void emit(const struct packet *);

void ping(int n) {
    while (n--) {
        struct packet *p = packet_new();
        emit(p);
        free(p);
    }
}
