// about: equal addresses are a shortcut before a loop that compares the text through a table
#include <stdlib.h>

extern const unsigned char sort_weight[256];

int collate(const char *one, const char *other)
{
    if (one == other)
        return 0;
    for (;; one++, other++) {
        int step = sort_weight[(unsigned char)*one] - sort_weight[(unsigned char)*other];
        if (step != 0 || *one == '\0')
            return step;
    }
}

/* Nothing reads the text here. */
int is_same_locale(const char *one, const char *other)
{
    if (one == other) // expect: identity-compare
        return 1;
    return 0;
}

int speaks_welsh(void)
{
    const char *language = getenv("LANGUAGE");
    if (!language)
        return 0;
    return collate(language, "cy") == 0 || is_same_locale(language, "cy_GB");
}
// exempts: identity-compare: the function also relates the two by their text or position
