#include "screen.h"

#include <stdio.h>
#include <string.h>

void show_heading(const char *heading) {
    for (size_t i = 0; i < strlen(heading); i++) // may: utf8-length-in-loop low
        printf("%c\b%c", heading[i], heading[i]);
    putchar('\n');
}

void show_paragraph(const char *paragraph) {
    for (size_t i = 0; i < strlen(paragraph); i++) // expect: utf8-length-in-loop high
        printf(i % 72 == 71 ? "%c\n" : "%c", paragraph[i]);
}
