// about: two protocol look-ups return the same static record, so both rules get the second number; a number that is read out at once is kept
#include <netdb.h>
#include <stddef.h>

void allow(int protocol, int port);

void open_dns(void)
{
    const struct protoent *tcp = getprotobyname("tcp"); // may: static
    const struct protoent *udp = getprotobyname("udp"); // expect: static-shared-buffer
    if (tcp == NULL || udp == NULL) // may: static
        return;
    allow(tcp->p_proto, 53); // may: static
    allow(udp->p_proto, 53);
}

void open_voice(void)
{
    const struct protoent *entry = getprotobyname("tcp");
    const int signalling = entry ? entry->p_proto : 6;
    entry = getprotobyname("udp");
    allow(signalling, 5060);
    allow(entry ? entry->p_proto : 17, 5004);
}
