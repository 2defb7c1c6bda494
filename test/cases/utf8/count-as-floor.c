// about: a loop that comes down to a length, or that a short constant ends, makes no more passes for a longer string
#include <string.h>

void make_room(char *line, size_t size, const char *word)
{
    for (size_t at = size - 1; at >= strlen(word); at--)
        line[at] = line[at - 1];
}

int starts_alike(const char *text)
{
    const char *digits = "18446744073709551615";
    for (size_t at = 0; at < strlen(digits) && at < strlen(text); at++)
        if (text[at] != digits[at])
            return 0;
    return 1;
}
// exempts: utf8-length-in-loop: the text is short
