// about: a macro copies its argument to a buffer unless it is that buffer, and is sometimes given a literal
#include <stdio.h>
#include <string.h>

#define SET(text) do { if ((text) != line) strcpy(line, (text)); puts(line); } while (0)

void defaults(int width)
{
    char line[64];
    SET("tabs=8");
    snprintf(line, sizeof line, "width=%d", width);
    SET(line);
}
