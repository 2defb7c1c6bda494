#include <ctype.h>
#include <string.h>

#include "ticket.h"

void hide_digits(char *text) {
    const size_t text_length = strlen(text);
    for (size_t i = 0; i < text_length; i++)
        text[i] = isdigit((unsigned char)text[i]) ? '#' : text[i];
}

void hide_letters(char *text) {
    const size_t text_length = strlen(text);
    for (size_t i = 1; i < text_length; i++)
        text[i] = isalpha((unsigned char)text[i]) ? '*' : text[i];
}
