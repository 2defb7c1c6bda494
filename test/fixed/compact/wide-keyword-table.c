// about: ASCII keywords are stored four bytes a letter, yet are only ever compared, element by element, with narrow input
// run: same
#include <stddef.h>
#include <stdio.h>

static const char reserved[][12] = {
    "select", "insert", "update", "delete", "where",  "having",
    "group",  "order",  "limit",  "offset", "values", "returning",
};

int keyword_id(const char *word)
{
    for (int id = 0; id < 12; id++) {
        size_t k = 0;
        while (word[k] != '\0' && reserved[id][k] == word[k])
            k++;
        if (word[k] == '\0' && reserved[id][k] == 0)
            return id;
    }
    return -1;
}

int main(void)
{
    printf("%d %d %d\n", keyword_id("limit"), keyword_id("limité"), keyword_id("returning"));
    return 0;
}
