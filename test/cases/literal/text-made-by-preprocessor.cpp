// about: a macro's stringified argument becomes a heap string on each call, only to be read; a short one fits inside
#include <cstdio>
#include <string>

static int failures;

static void verify(bool holds, const std::string &claim) { // may: literal
    if (!holds) {
        std::printf("not true: %s\n", claim.c_str());
        ++failures;
    }
}

#define VERIFY(claim) verify(claim, #claim) // may: literal

int withdraw(int balance, int requested_amount) {
    VERIFY(requested_amount <= balance); // expect: literal-temporary
    VERIFY(balance > 0);
    return balance - requested_amount;
}

int main() {
    int balance = 1000;
    for (int i = 0; i < 100; ++i)
        balance = withdraw(balance, 3);
    std::printf("%d %d\n", balance, failures);
}
