// about: an attribute names the table in a string
// flags: -std=gnu17
#include <stdio.h>
static int gains[] = {1, 2, 3, 4};
extern int public_gains[4] __attribute__((alias("gains")));

int main(int c, char **v) {
    public_gains[c] = 9;
    printf("%d\n", gains[c]);
}
