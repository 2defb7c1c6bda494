// about: a private character array goes only to a helper that reads it through a plain pointer, so both could be const; one that another helper edits could not
// run: same
#include <ctype.h>
#include <stdio.h>

static const char licence[] = "This program comes with no warranty.\nSee the file COPYING for details.\n";
static char heading[] = "terms of use and distribution\n";

static void print_indented(const char *text)
{
    int fresh = 1;
    for (; *text; text++) {
        if (fresh)
            fputs("    ", stdout);
        putchar(*text);
        fresh = *text == '\n';
    }
}

static void shout(char *text)
{
    for (; *text; text++)
        *text = (char)toupper((unsigned char)*text);
}

int main(void)
{
    shout(heading);
    fputs(heading, stdout);
    print_indented(licence);
    return 0;
}
