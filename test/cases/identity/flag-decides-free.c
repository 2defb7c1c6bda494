// about: a comparison that sets the flag on which a free depends asks who owns the string
// flags: -std=gnu17
#include <stdlib.h>
#include <string.h>

struct label {
    char *text;
};

void name(struct label *label) { label->text = strdup("gold coin"); }

void release(struct label *mine, const struct label *templates, int count)
{
    int owned = 1;
    for (int i = 0; i < count; i++)
        if (templates[i].text == mine->text)
            owned = 0;
    if (owned)
        free(mine->text);
}
// exempts: identity-compare: it guards a free or a copy
