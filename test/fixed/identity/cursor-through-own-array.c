#include <string.h>
// about: no parameter can point into an array of this call
// flags: -D_GNU_SOURCE
struct iface {
    char name[16];
    int mtu;
};

int read_ifaces(struct iface *out, int max);

int mtu_of(const char *name) {
    struct iface all[32];
    int n = read_ifaces(all, 32);
    for (struct iface *p = all; p < all + n; p++)
        if (name && strcmp(name, p->name) == 0)
            return p->mtu;
    return -1;
}
