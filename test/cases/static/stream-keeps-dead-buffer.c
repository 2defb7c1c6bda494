// about: a stream is returned while it still buffers into an array of the function that opened it; with a null buffer the library allocates its own
#include <stdio.h>

FILE *open_capture(const char *path)
{
    char block[16384]; // may: static
    FILE *capture = fopen(path, "wb");
    if (!capture)
        return NULL;
    setvbuf(capture, block, _IOFBF, sizeof block); // expect: static-stack-pointer
    fputs("CAP1", capture);
    return capture; // may: static
}

FILE *open_index(const char *path)
{
    FILE *index = fopen(path, "wb");
    if (!index)
        return NULL;
    setvbuf(index, NULL, _IOFBF, 16384);
    fputs("IDX1", index);
    return index;
}
