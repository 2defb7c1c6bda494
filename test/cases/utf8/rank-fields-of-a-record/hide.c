#include <ctype.h>
#include <string.h>

#include "ticket.h"

void hide_digits(char *text) {
    for (size_t i = 0; i < strlen(text); i++) // expect: utf8-length-in-loop high
        text[i] = isdigit((unsigned char)text[i]) ? '#' : text[i];
}

void hide_letters(char *text) {
    for (size_t i = 1; i < strlen(text); i++) // may: utf8-length-in-loop low
        text[i] = isalpha((unsigned char)text[i]) ? '*' : text[i];
}
