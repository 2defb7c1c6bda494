// about: a local static string record is refilled by each call; a global context only holds a name
#include <stdio.h>
#include <stdlib.h>

struct text { char *bytes; };

struct text *new_text(void);

static const char *label(int kind)
{
    static struct text *made;
    if (!made)
        made = new_text();
    snprintf(made->bytes, 32, "kind %d", kind);
    return made->bytes;
}

void show(int first, int second)
{
    printf("%s %s\n", label(first), label(second)); // expect: static-shared-buffer
}

struct context { char *result; int revision; } *top;

static const char *build(int revision)
{
    top->revision = revision;
    return top->result;
}

void list(const char **words, int count)
{
    for (int i = 0; i < count; i++)
        words[i] = build(i);
}
