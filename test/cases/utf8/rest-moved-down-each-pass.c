// about: after each sentence of a whole recorded voyage, the rest is moved to the start of the block; moving the leftover once, after the loop, is linear
#include <string.h>

void plot_fix(const char *sentence, size_t length);

size_t replay_voyage(char *recording, size_t size)
{
    char *newline;
    while ((newline = memchr(recording, '\n', size)) != NULL) {
        size_t taken = (size_t)(newline - recording) + 1;
        plot_fix(recording, taken - 1);
        size -= taken;
        memmove(recording, recording + taken, size); // expect: utf8-copy-in-loop
    }
    return size;
}

size_t replay_harbour(char *recording, size_t size)
{
    char *from = recording, *newline;
    while ((newline = memchr(from, '\n', size)) != NULL) {
        size_t taken = (size_t)(newline - from) + 1;
        plot_fix(from, taken - 1);
        size -= taken;
        from += taken;
    }
    memmove(recording, from, size);
    return size;
}
