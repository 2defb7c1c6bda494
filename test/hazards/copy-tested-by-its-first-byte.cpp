// about: a test of the first byte is a read, and no test for null
#include <stdio.h>
#include <string.h>

static void f(int err) {
    char *msg = new char[26]();
    if (err)
        strcpy(msg, "the device did not answer");
    puts(*msg ? "failed" : "ok");
    delete[] msg;
}

int main() {
    f(0);
    f(1);
}
