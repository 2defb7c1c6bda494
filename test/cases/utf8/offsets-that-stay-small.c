// about: a walk to an offset that wraps round is short, however long the text
// exempts: utf8-index-in-loop: the offset stays small
// uses: glib-2.0
#include <glib.h>

void draw(gunichar frame);

void spin(const char *frames, long ticks) {
  for (long tick = 0; tick < ticks; tick++)
    draw(g_utf8_get_char(g_utf8_offset_to_pointer(frames, tick % 8)));
}
