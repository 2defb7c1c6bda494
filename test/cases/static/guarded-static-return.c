// about: the callee returns its static only under a test that the caller has already left on
// exempts: static-shared-buffer: only some results lie in static storage
struct set { int wide; };
extern struct set sets[];
static const char *const names[2] = {"a", "b"};
static char buf[8];
static const char *encode(int c) { buf[0] = c; buf[1] = 0; return buf; }
const char *convert(int c, int to) {
  if (sets[to].wide) return encode(c);
  return names[c & 1];
}
const char *table[128];
void fill(int to) {
  if (sets[to].wide) return;
  for (int i = 0; i < 128; i++) {
    const char *s = convert(i, to);
    if (s) table[i] = s;
  }
}
