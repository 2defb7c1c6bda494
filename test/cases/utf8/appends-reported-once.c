// about: all that one loop appends to one buffer is a single fault
#include <string.h>

void join(char *out, char *log, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        strcat(out, words[i]); // expect: utf8-length-in-loop
        strcat(out, ", ");
        strcat(log, "."); // expect: utf8-length-in-loop
    }
}
// not rewritten: wrapper: each call of a helper is a finding, and they share a cause
// not rewritten: other file: each call of a helper is a finding, and they share a cause
// exempts: utf8-length-in-loop: an earlier finding covers this buffer
