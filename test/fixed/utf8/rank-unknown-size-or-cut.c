// about: nothing here shows how long the text given to the library's first function is; the second cuts its text to 48 bytes first
// flags: -O2
#include <ctype.h>
#include <string.h>

#define SLUG_MAX 48

/* The public interface of a small library; its users are elsewhere. */
void slug_fold_case(char *text);
void slug_from_title(char *title);

void slug_fold_case(char *text) {
    if (text == NULL)
        return;
    const size_t text_length = strlen(text);
    for (size_t i = 0; i < text_length; i++)
        text[i] = (char)tolower((unsigned char)text[i]);
}

void slug_from_title(char *title) {
    if (title == NULL)
        return;
    if (strlen(title) > SLUG_MAX)
        title[SLUG_MAX] = '\0';
    const size_t title_length = strlen(title);
    for (size_t i = 0; i < title_length; i++) {
        unsigned char c = (unsigned char)title[i];
        title[i] = isalnum(c) ? (char)tolower(c) : '-';
    }
}
