// about: a helper that seeks the end in a loop of its own is strcat, and one that counts down from the length reads it all
#include <string.h>
#include <wchar.h>

static void add(char *out, size_t room, const char *piece) {
  for (; *out && room; room--)
    out++;
  for (; *piece && room > 1; room--)
    *out++ = *piece++;
  *out = '\0';
}

void join(char *all, size_t room, char **pieces, size_t count) {
  for (size_t i = 0; i < count; i++)
    add(all, room, pieces[i]);
}

void join_briefly(char *all, char **pieces, size_t count) {
  for (size_t i = 0; i < count; i++)
    strncat(all, pieces[i], 255 - strlen(all));
}

static int characters(const char *text) {
  mbstate_t state = {0};
  int count = 0;
  size_t step;
  for (size_t left = strlen(text); left && (step = mbrlen(text, left, &state)); text += step, left -= step)
    count++;
  return count;
}

int sum(const char *text) {
  int total = 0;
  const int text_length = characters(text);
  for (int i = 0; i < text_length; i++)
    total += text[i];
  return total;
}
