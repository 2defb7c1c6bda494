#pragma once

static const char *const port_names[1024] = { // expect: static-header-copy medium
    [21] = "ftp", [22] = "ssh", [25] = "smtp", [53] = "domain", [80] = "http",
    [123] = "ntp", [143] = "imap", [443] = "https", [631] = "ipp", [993] = "imaps",
};
