// about: the bound is larger than the number of characters
// flags: -std=gnu17
// uses: glib-2.0
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static glong field_width(const char *t) {
    glong n = g_utf8_strlen(t, -1);
    return n < 40 ? 40 : n;
}

static void draw(const char *t) {
    glong n = g_utf8_strlen(t, -1);
    glong w = field_width(t);
    for (glong i = 0; i < w; i++) {
        if (i < n)
            printf("%x", g_utf8_get_char(g_utf8_offset_to_pointer(t, i)));
        else
            putchar('.');
    }
}

int main(int c, char **v) {
    char *t = strdup(c > 1 ? v[1] : "héllo");
    draw(t);
    free(t);
}
