// about: a buffer that each pass fills anew is a new string, and a caret that follows keys goes through none
// uses: glib-2.0
#include <glib.h>
#include <stdio.h>

void name_of(char *buffer, size_t size, int row);
void append_name(char *buffer, int row);
int width_of(int row);
int next_key(void);
void draw(const char *text);

void list(int rows)
{
    char line[200];
    for (int row = 0; row < rows; row++) {
        name_of(line, sizeof line, row);
        draw(g_utf8_offset_to_pointer(line, width_of(row)));
    }
    for (int row = 0; row < rows; row++) {
        line[0] = 0;
        append_name(line, row);
        draw(g_utf8_offset_to_pointer(line, width_of(row)));
    }
}

void edit(const char *text)
{
    int caret = 0;
    for (int key = next_key(); key != 0; key = next_key()) {
        if (key == '<')
            caret--;
        else
            caret++;
        draw(g_utf8_offset_to_pointer(text, caret));
    }
}

void load(FILE *file)
{
    char line[512];
    for (int row = 0; fgets(line, sizeof line, file); row++) {
        draw(g_utf8_offset_to_pointer(&line[2], width_of(row)));
        draw(g_utf8_offset_to_pointer(line + 2, width_of(row)));
    }
}
// exempts: utf8-index-in-loop: each pass puts new text in the buffer
// exempts: utf8-index-in-loop: the offset is a caret that moves both ways
