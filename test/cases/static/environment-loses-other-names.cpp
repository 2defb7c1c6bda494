// about: later calls replace and remove other names, so the environment keeps this one
#include <stdlib.h>
#include <string>

void useProxy(const std::string &host) {
    static char none[] = "no_proxy=localhost";
    std::string entry = "http_proxy=" + host;
    putenv(&entry[0]); // expect: static-stack-pointer
    putenv(none);
    unsetenv("ftp_proxy");
}
