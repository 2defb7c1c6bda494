// about: a wide constant of two characters is not worth a finding
// exempts: compact-wide-storage: it would save only a few bytes
#include <wchar.h>

static const wchar_t signs[] = L"+-";

int is_plus(int n) { return signs[n] == '+'; }
