// about: a count in one pass, a jump to the end, a kept length, a new line, and one string for each pass
// exempts: utf8-length-in-loop: only one pass does it
// exempts: utf8-length-in-loop: it sends the counter to the end
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void show(int what);

void fold(const char *text, int width)
{
    for (int i = 0; text[i]; i++) {
        if (i == width)
            show((int)strlen(text));
        show(text[i]);
    }
}

void skip_comment(const char *line)
{
    for (size_t i = 0; line[i]; i++) {
        show(line[i]);
        if (line[i] == '#')
            i = strlen(line) - 1;
    }
}

struct text { char *bytes; size_t length; };

static void add(struct text *to, const char *piece)
{
    strcat(&to->bytes[to->length], piece);
    to->length += strlen(piece);
}

void join(struct text *to, char **words)
{
    while (*words)
        add(to, *words++);
}

void unquote(FILE *in, char *all)
{
    for (;;) {
        char *end = all + strlen(all);
        if (!fgets(end, 80, in))
            break;
        if (*end == '>')
            memmove(end, end + 1, strlen(end));
    }
}

void add_suffix(char **folders, int count, const char *suffix)
{
    int i;
    for (i = 0; i < count; i++)
        show(folders[i][0]);
    for (i = 0; i < count; i++) {
        char *longer = malloc(strlen(folders[i]) + strlen(suffix) + 1);
        strcpy(longer, folders[i]);
        strcat(longer, suffix);
        folders[i] = longer;
    }
}
