// about: a loop that comes down to a length makes no more passes for a longer string
#include <string.h>

void make_room(char *line, size_t size, const char *word)
{
    for (size_t at = size - 1; at >= strlen(word); at--)
        line[at] = line[at - 1];
}
