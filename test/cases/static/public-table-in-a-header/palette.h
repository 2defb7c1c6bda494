// about: a public member of a class in a header is there for its users to change
// exempts: static-per-instance: any code may write it
#pragma once

struct Palette {
  int shades[16] = {0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240};
};
