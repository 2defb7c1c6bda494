#include "clean.h"

#include <ctype.h>
#include <string.h>

void clean_body(char *body) {
    const size_t body_length = strlen(body);
    for (size_t i = 0; i < body_length; i++)
        body[i] = (char)(body[i] == '\r' ? ' ' : body[i] & 0x80 ? '?' : body[i]);
}

void clean_subject(char *subject) {
    const size_t subject_length = strlen(subject);
    for (size_t i = 0; i < subject_length; i++)
        subject[i] = isprint((unsigned char)subject[i]) ? subject[i] : ' ';
}
