// about: the duplicate is only read and is freed on three paths, one the bare body of an if; the fix must drop every free and keep the statement structure
// run: same
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int check_signature(const char *line, int quiet)
{
    const char *want = "# archive-index format 2";
    if (!want)
        return -1;
    if (strncmp(line, want, strlen(want)) == 0) {
        return 0;
    }
    if (quiet)
        {}
    else {
        printf("expected \"%s\"\n", want);
    }
    return 1;
}

int main(void)
{
    printf("%d\n", check_signature("# archive-index format 2 (sorted)", 0));
    printf("%d\n", check_signature("# something else", 1));
    printf("%d\n", check_signature("", 0));
    return 0;
}
// not rewritten: field: the check is about variables
