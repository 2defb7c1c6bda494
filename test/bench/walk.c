// Times one read of a character by its index, and a loop over all of them. walk.py builds it.

#include <glib.h>
#include <ruby.h>
#include <ruby/encoding.h>
#include <stdio.h>

enum { Characters = 200000, Reads = 500 };
static volatile unsigned long Sink;

static char *makeText(long Size, int Accented) {
  GString *Text = g_string_new(NULL);
  for (long At = 0; At < Size; At++)
    g_string_append(Text, Accented && At % 20 == 0 ? "é" : "e");
  return g_string_free(Text, FALSE);
}

static unsigned long sumCharacters(const char *Text) {
  unsigned long Sum = 0;
  const glong Size = g_utf8_strlen(Text, -1);
  for (glong At = 0; At < Size; At++)
    Sum += g_utf8_get_char(g_utf8_offset_to_pointer(Text, At));
  return Sum;
}

static void timeReads(int Accented) {
  const char *volatile Text = makeText(Characters, Accented);
  const VALUE String = rb_utf8_str_new_cstr(Text);
  rb_enc_str_coderange(String);
  static const long Indices[] = {10, Characters / 2, Characters - 1};
  for (int Which = 0; Which < 3; Which++) {
    const gint64 Start = g_get_monotonic_time();
    for (int Read = 0; Read < Reads; Read++)
      Sink = *g_utf8_offset_to_pointer(Text, Indices[Which]);
    const gint64 Middle = g_get_monotonic_time();
    for (int Read = 0; Read < Reads; Read++)
      Sink = rb_str_substr(String, Indices[Which], 1);
    printf("%s text, index %ld: GLib %.2f us, Ruby %.2f us\n", Accented ? "accented" : "ASCII",
           Indices[Which], (double)(Middle - Start) / Reads,
           (double)(g_get_monotonic_time() - Middle) / Reads);
  }
}

int main(void) {
  ruby_init();
  timeReads(0);
  timeReads(1);
  for (long Size = 10000; Size <= 40000; Size *= 4) {
    const char *Text = makeText(Size, 1);
    const gint64 Start = g_get_monotonic_time();
    Sink = sumCharacters(Text);
    printf("loop over %ld characters: %.2f ms\n", Size,
           (double)(g_get_monotonic_time() - Start) / 1000);
  }
}
