// about: a global that only the handling of an error uses is not needed at start-up
#include <cstring>
#include <vector>

[[noreturn]] void die(const char *reason);
extern std::vector<const char *> warnings;

static int code_of(const char *name)
{
    if (std::strlen(name) != 1)
        die("not a key");
    if (name[0] == ' ')
        warnings.push_back(name);
    return name[0];
}

int quit_key = code_of("q");

int main() { return quit_key == 'q' ? 0 : 1; }
