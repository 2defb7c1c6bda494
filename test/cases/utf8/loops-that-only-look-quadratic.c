// about: the first number ends the search; a buffer is grown; a pointer is aimed anew or put back; a length is kept
// not rewritten: field: only a local is known to hold the old pointer
// not rewritten: wrapper: a wrapper does not say that its result is the length
// not rewritten: other file: the same
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *copy_of(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }
void grow(char **block, size_t *room);
int next_word(const char *line, int *at, char **word);
void keep(const char *text);

long first_number(const char *line)
{
    long value = 0;
    for (const char *at = line; *at; at++) {
        if (!isdigit((unsigned char)*at))
            continue;
        if (sscanf(at, "%ld", &value) == 1)
            break;
    }
    return value;
}

char *room_for(const char *text)
{
    char *block = NULL;
    size_t room = 0;
    while (strlen(text) + 2 > room)
        grow(&block, &room);
    return block;
}

char *joined(const char *first, const char *second);

char *program;

void run_all(char **files)
{
    while (*files) {
        char *before = program;
        program = malloc(strlen(before) + strlen(*files) + 2);
        sprintf(program, "%s:%s", before, *files++);
        keep(program);
        program = before;
    }
}

struct page { char *bytes; size_t length; };

static void print_to(struct page *to, int number)
{
    sprintf(to->bytes + to->length, "%d", number);
    to->length += strlen(to->bytes + to->length);
}

void fill(struct page *to)
{
    while (to->length % 512 != 0)
        print_to(to, 0);
}
