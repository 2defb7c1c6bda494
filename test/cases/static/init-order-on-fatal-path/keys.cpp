// about: a global that only the handler of a fatal error uses is not needed at start-up
#include <cstring>

[[noreturn]] void die(const char *reason);

static int code_of(const char *name)
{
    if (std::strlen(name) != 1)
        die("not a key");
    return name[0];
}

int quit_key = code_of("q");

int main() { return quit_key == 'q' ? 0 : 1; }
