// about: both loops go over a line of any length; at -O2 GCC and Clang count once where the loop only reads, and in each pass where it stores a char
// flags: -O2
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t count_fields(const char *row) {
    size_t fields = 1;
    const size_t row_length = strlen(row);
    for (size_t i = 0; i < row_length; i++)
        if (row[i] == ';')
            fields++;
    return fields;
}

void convert_separators(char *row) {
    const size_t row_length = strlen(row);
    for (size_t i = 0; i < row_length; i++)
        row[i] = row[i] == ';' ? '\t' : row[i] == ',' ? '.' : row[i];
}

int main(void) {
    char *row = NULL;
    size_t room = 0;
    while (getline(&row, &room, stdin) != -1) {
        size_t fields = count_fields(row);
        convert_separators(row);
        printf("%zu\t%s", fields, row);
    }
    free(row);
    return 0;
}
