/* Part of flows. */
#include <stdio.h>

#include "ports.h"
#include "protocols.h"

void describe_flow(unsigned protocol, unsigned port) {
    printf("%s/%s\n", port_names[port], protocol_names[protocol] ? protocol_names[protocol] : "?");
}

const char *const port_names[1024] = {
    [21] = "ftp", [22] = "ssh", [25] = "smtp", [53] = "domain", [80] = "http",
    [123] = "ntp", [143] = "imap", [443] = "https", [631] = "ipp", [993] = "imaps",
};
