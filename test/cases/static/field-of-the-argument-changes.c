// about: the second call is given the same record, but a field has changed
// flags: -D_GNU_SOURCE
#include <arpa/inet.h>
#include <stdio.h>

void show_range(struct in_addr a) {
    char *lo = inet_ntoa(a);
    a.s_addr |= htonl(255);
    char *hi = inet_ntoa(a); // expect: static-shared-buffer
    printf("%s-%s\n", lo, hi);
}
