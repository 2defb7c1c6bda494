// about: a case calls inet_ntoa again and breaks, and the first result is used after the switch; a case that returns never reaches that use
#define _DEFAULT_SOURCE
#include <arpa/inet.h>
#include <stdio.h>

enum verdict { PASSED, REDIRECTED, DROPPED };

void log_packet(enum verdict verdict, struct in_addr source, struct in_addr gateway)
{
    char text[INET_ADDRSTRLEN];
    const char *sender = inet_ntop(AF_INET, &source, text, sizeof text);
    switch (verdict) {
    case REDIRECTED:
        printf("via %s, ", inet_ntoa(gateway));
        break;
    case DROPPED:
        printf("dropped, ");
        break;
    default:
        break;
    }
    printf("from %s\n", sender);
}

void log_probe(enum verdict verdict, struct in_addr source, struct in_addr gateway)
{
    const char *sender = inet_ntoa(source);
    switch (verdict) {
    case REDIRECTED:
        printf("probe handed to %s\n", inet_ntoa(gateway));
        return;
    default:
        break;
    }
    printf("probe from %s\n", sender);
}
