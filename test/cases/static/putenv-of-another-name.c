// about: a later putenv of a different variable does not take the local back; one of the same variable does
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

static void prepare_terminal(int columns)
{
    char width[24];
    snprintf(width, sizeof width, "COLUMNS=%d", columns);
    putenv(width); // expect: static-stack-pointer
    putenv("TERM=dumb");
}

static void print_height(int rows)
{
    char height[24];
    snprintf(height, sizeof height, "LINES=%d", rows);
    putenv(height);
    puts(getenv("LINES"));
    putenv("LINES=24");
}

int main(void)
{
    print_height(50);
    prepare_terminal(132);
    const char *columns = getenv("COLUMNS");
    puts(columns ? columns : "lost");
    return 0;
}
