// about: const would pick another overload inside the lambda
#include <algorithm>
#include <stdio.h>

static void show(int &) { puts("writable"); }

static void show(const int &) { puts("read-only"); }

static int t[] = {1, 2, 3, 4};

int main() {
    return std::any_of(t, t + 4, [](auto &x) {
        show(x);
        return false;
    });
}
