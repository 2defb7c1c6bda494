#include "fold.h"

#include <ctype.h>
#include <string.h>

void fold_lower(char *s) {
    for (size_t i = 0; i < strlen(s); i++) // may: utf8-length-in-loop low
        s[i] = (char)tolower((unsigned char)s[i]);
}

void fold_upper(char *s) {
    for (size_t i = 0; i < strlen(s); i++) // expect: utf8-length-in-loop high
        s[i] = (char)toupper((unsigned char)s[i]);
}
