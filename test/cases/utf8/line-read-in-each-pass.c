// about: each pass parses a line that has just been read; and a rest is moved once, after its lines are used
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void take(const char *start, size_t size);

int sum_lines(FILE *in)
{
    char *line = NULL;
    size_t room = 0;
    int sum = 0;
    while (getline(&line, &room, in) != -1) {
        int value = 0;
        if (sscanf(line, "%d", &value) == 1)
            sum += value;
    }
    free(line);
    return sum;
}

void split(FILE *in)
{
    char block[8192];
    char *end = block;
    for (size_t got; (got = fread(end, 1, sizeof block - (size_t)(end - block), in)) != 0;) {
        char *at, *start;
        end += got;
        for (at = start = block; at < end; at++)
            if (*at == '\n') {
                take(start, (size_t)(at - start));
                start = at + 1;
            }
        memmove(block, start, (size_t)(end - start));
        end = block + (end - start);
    }
}
