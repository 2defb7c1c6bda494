#include "screen.h"

#include <stdio.h>
#include <string.h>

void show_heading(const char *heading) {
    const size_t heading_length = strlen(heading);
    for (size_t i = 0; i < heading_length; i++)
        printf("%c\b%c", heading[i], heading[i]);
    putchar('\n');
}

void show_paragraph(const char *paragraph) {
    const size_t paragraph_length = strlen(paragraph);
    for (size_t i = 0; i < paragraph_length; i++)
        printf(i % 72 == 71 ? "%c\n" : "%c", paragraph[i]);
}
