#include "palette.h"

int shade(const Palette &palette, int n) { return palette.shades[n]; }
