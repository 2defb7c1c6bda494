#include <cstdio>
#include <cstdlib>
#include <unistd.h>
#include <vector>

int process = getpid();
std::vector<const char *> warnings(1);

[[noreturn]] void die(const char *reason)
{
    std::fprintf(stderr, "%d: %s\n", process, reason);
    std::abort();
}
