// about: two loops in one block each get their own names, and continue still moves the cursor
// uses: glib-2.0
// run: same
#include <glib.h>
#include <stdio.h>
#include <string.h>

static int weigh(const char *text) {
    int sum = 0;
    for (glong i = 0; i < g_utf8_strlen(text, -1); i++) { // expect: utf8-length-in-loop fix
        if (i % 3 == 1)
            continue;
        sum += g_utf8_get_char(g_utf8_offset_to_pointer(text, i)) * i; // expect: utf8-index-in-loop fix
    }
    size_t k = 0;
    while (k < strlen(text)) // expect: utf8-length-in-loop fix
        printf("%02x", text[k++] & 0xFF);
    return sum;
}

static void shorten(char *text) {
    for (size_t i = 0; i < strlen(text); i++) // expect: utf8-length-in-loop
        if (text[i] == '#')
            text[i] = '\0';
}

int main(void) {
    char line[] = "größe # ünd # mehr";
    shorten(line);
    printf(" %d\n", weigh(line));
}
