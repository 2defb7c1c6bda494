// about: a helper only reads the table, but takes it without const
// run: same
#include <stdio.h>
#include <string.h>

struct genre { const char *name; int code; };

static int find(struct genre *all, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(all[i].name, name) == 0)
            return all[i].code;
    return 0;
}

int code_of(const char *name)
{
    struct genre genres[] = { // expect: static-per-call fix
        {"article", 1}, {"book", 2}, {"thesis", 3}, {"report", 4}, {"patent", 5}, {"map", 6},
    };
    return find(genres, 6, name);
}

int main(int count, char **words)
{
    for (int i = 0; i < count; i++)
        printf("%d %d\n", code_of(words[i]), code_of("map"));
}
