// about: both lists come from a peer; the readings may be of any length, while a filter of over 200 bytes is refused first
// flags: -O2
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

static char *receive_all(int peer) {
    char *body = NULL;
    size_t length = 0;
    for (;;) {
        char *grown = realloc(body, length + 4096 + 1);
        if (!grown)
            abort();
        body = grown;
        ssize_t got = recv(peer, body + length, 4096, 0);
        if (got <= 0)
            break;
        length += (size_t)got;
    }
    body[length] = '\0';
    return body;
}

long total_of_readings(int peer) {
    char *body = receive_all(peer);
    long total = 0, reading;
    int used;
    for (const char *p = body; sscanf(p, "%ld%n", &reading, &used) == 1; p += used) // expect: utf8-length-in-loop high
        total += reading;
    free(body);
    return total;
}

unsigned long channel_filter(int peer) {
    char *body = receive_all(peer);
    if (strlen(body) > 200) {
        free(body);
        return 0;
    }
    unsigned long mask = 0;
    unsigned channel;
    int used;
    for (const char *p = body; sscanf(p, "%u%n", &channel, &used) == 1; p += used) // may: utf8-length-in-loop low
        mask |= 1UL << channel % 32;
    free(body);
    return mask;
}
