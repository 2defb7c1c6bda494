// about: const would pick another overload for the result
// flags: -std=c++20
#include <algorithm>
#include <stdio.h>

static void mark(int &) { puts("writable"); }

static void mark(const int &) { puts("read-only"); }

static int t[] = {1, 2, 3, 4};

int main(int c, char **) { mark(*std::ranges::find(t, c)); }
