// about: the class counts its uses in another configuration
#include <stdio.h>

struct Op {
    int code;
#ifdef ALT
    mutable int hits;
#endif
    int get() const;
};
#ifdef ALT
int Op::get() const { return code + hits++; }
#else
int Op::get() const { return code; }
#endif
static int f(int k) {
    Op t[20] = {{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}};
    return t[k].get();
}

int main() {
    printf("%d\n", f(0));
    printf("%d\n", f(0));
}
