// about: two loops in one block each get their own names, and continue still moves the cursor
// uses: glib-2.0
// run: same
#include <glib.h>
#include <stdio.h>
#include <string.h>

static int weigh(const char *text) {
    int sum = 0;
    const glong text_length = g_utf8_strlen(text, -1);
    gchar *text_cursor = g_utf8_offset_to_pointer(text, 0);
    for (glong i = 0; i < text_length; i++, text_cursor = g_utf8_next_char(text_cursor)) {
        if (i % 3 == 1)
            continue;
        sum += g_utf8_get_char(text_cursor) * i;
    }
    size_t k = 0;
    const size_t text_length2 = strlen(text);
    while (k < text_length2)
        printf("%02x", text[k++] & 0xFF);
    return sum;
}

static void shorten(char *text) {
    for (size_t i = 0; i < strlen(text); i++)
        if (text[i] == '#')
            text[i] = '\0';
}

int main(void) {
    char line[] = "größe # ünd # mehr";
    shorten(line);
    printf(" %d\n", weigh(line));
}
