#include "clean.h"

#include <ctype.h>
#include <string.h>

void clean_body(char *body) {
    for (size_t i = 0; i < strlen(body); i++) // expect: utf8-length-in-loop high
        body[i] = (char)(body[i] == '\r' ? ' ' : body[i] & 0x80 ? '?' : body[i]);
}

void clean_subject(char *subject) {
    for (size_t i = 0; i < strlen(subject); i++) // may: utf8-length-in-loop low
        subject[i] = isprint((unsigned char)subject[i]) ? subject[i] : ' ';
}
