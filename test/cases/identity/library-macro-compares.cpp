// about: a comparison inside a library's macro is not the project's to mend, and a block of memory is no text
// exempts: identity-compare: a library's macro makes the comparison
// exempts: identity-compare: one side is raw memory
// uses: python3-embed
#include <Python.h>

static const char *block;

void reserve(int mapped) { block = mapped ? new char[4096] : getenv("SOURCE"); }

int main(int count, char **words) {
  if (Py_Is(words[1], "auto"))
    return 0;
  reserve(count);
  return block == words[2];
}
