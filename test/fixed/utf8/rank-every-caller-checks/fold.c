#include "fold.h"

#include <ctype.h>
#include <string.h>

void fold_lower(char *s) {
    const size_t s_length = strlen(s);
    for (size_t i = 0; i < s_length; i++)
        s[i] = (char)tolower((unsigned char)s[i]);
}

void fold_upper(char *s) {
    const size_t s_length = strlen(s);
    for (size_t i = 0; i < s_length; i++)
        s[i] = (char)toupper((unsigned char)s[i]);
}
