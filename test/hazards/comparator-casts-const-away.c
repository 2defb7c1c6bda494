// about: the callback of bsearch writes an element
// flags: -std=gnu17
#include <stdio.h>
#include <stdlib.h>

struct E {
    int key, hits;
};
static struct E t[] = {{1, 0}, {2, 0}, {3, 0}};

static int cmp(const void *k, const void *e) {
    struct E *x = (struct E *)e;
    x->hits++;
    return *(const int *)k - x->key;
}

int main(int c, char **v) { printf("%d\n", bsearch(&c, t, 3, sizeof t[0], cmp) != 0); }
