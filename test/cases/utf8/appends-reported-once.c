// about: all that one loop appends to one buffer is a single fault
#include <string.h>

void join(char *out, char *log, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        strcat(out, words[i]); // expect: utf8
        strcat(out, ", ");
        strcat(log, "."); // expect: utf8
    }
}
