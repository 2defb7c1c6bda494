// about: each line of a file is split by a scan of its own, which no earlier scan runs across
// exempts: static-shared-buffer: each pass starts a scan of its own
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void set_option(const char *name, const char *value);

void read_options(FILE *in)
{
    char line[256];
    while (fgets(line, sizeof line, in)) {
        char *name = strtok(line, " ");
        if (!name)
            continue;
        char *value = strtok(NULL, "\n");
        if (!value)
            exit(1);
        set_option(name, value);
    }
}
