// about: a method saves a global, sets it for a nested call, and restores it
// not rewritten: field: only a local is known to hold the old value
// exempts: static-shared-state: the method puts the old value back
#include <cstdio>
const char *colour;
void paint() { std::puts(colour); }
struct Span {
  const char *mine;
  Span(const char *c) : mine(c) {}
  void measure();
  void draw();
};
void Span::measure() { const char *old = colour; colour = mine; paint(); colour = old; }
void Span::draw() { const char *old = colour; colour = mine; paint(); colour = old; }
Span *make(const char *c) { return new Span(c); }
Span *make_red() { return new Span("red"); }
