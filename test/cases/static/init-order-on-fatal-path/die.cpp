#include <cstdio>
#include <cstdlib>
#include <unistd.h>

int process = getpid();

[[noreturn]] void die(const char *reason)
{
    std::fprintf(stderr, "%d: %s\n", process, reason);
    std::abort();
}
