// about: += would skip the operator= of the subclass
#include <stdio.h>
#include <string>

struct Field : std::string {
    bool dirty = false;

    Field &operator=(const std::string &s) {
        assign(s);
        dirty = true;
        return *this;
    }
};

static void pad(Field &f, int n) {
    for (int i = 0; i < n; i++)
        f = f + "x";
}

int main(int c, char **) {
    Field f;
    pad(f, c * 30);
    printf("%d\n", f.dirty);
}
