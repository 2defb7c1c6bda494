// about: the buffer or the pointer gets new text in each pass, so nothing is read twice
// uses: glib-2.0
#include <glib.h>
#include <stdio.h>
#include <string.h>

int parse(int n, char **word);

int clip(FILE *in, const int *widths, int count) {
    char line[4096];
    int sum = 0;
    for (int i = 0; i < count; i++) {
        if (!fgets(line, sizeof line, in))
            break;
        sum += *g_utf8_offset_to_pointer(line, widths[i]);
    }
    char *word;
    for (int i = 0; i < count; i++) {
        parse(i, &word);
        sum += strlen(word);
    }
    return sum;
}
