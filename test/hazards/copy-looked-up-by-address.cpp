// about: the literal is in the set, and its copy is not
#include <set>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static std::set<const char *> builtin = {"connection was closed"};

static void f() {
    char *p = strdup("connection was closed");
    printf("%zu\n", builtin.count(p));
    free(p);
}

int main() {
    f();
    f();
}
