// about: a jump back to a label makes a loop over the text, and each round measures all of it; a jump that is taken at most once makes none
#include <stdio.h>
#include <string.h>

void write_escaped(FILE *out, const char *value)
{
    size_t at = 0;

next:
    if (at >= strlen(value)) // expect: utf8-length-in-loop
        return;
    if (value[at] == '"' || value[at] == '\\')
        fputc('\\', out);
    fputc(value[at++], out);
    goto next; // may: utf8
}

int write_raw(FILE *out, const char *value)
{
    int retried = 0;

again:
    if (fwrite(value, strlen(value), 1, out) == 1)
        return 0;
    if (retried)
        return -1;
    retried = 1;
    clearerr(out);
    goto again;
}
