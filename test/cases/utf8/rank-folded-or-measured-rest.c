// about: both loops step through a line of any length; at -O2 a test for an empty rest reads one byte, while a test for four bytes measures all the rest
// flags: -O2
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void echo_without_padding(const char *rest) {
    while (strlen(rest) > 0) { // may: utf8 low
        if (*rest != '=')
            putchar(*rest);
        rest++;
    }
}

void print_groups(const char *rest) {
    while (strlen(rest) >= 4) { // expect: utf8-length-in-loop high
        printf("%.4s ", rest);
        rest += 4;
    }
    putchar('\n');
}

int main(void) {
    char *encoded = NULL;
    size_t room = 0;
    while (getline(&encoded, &room, stdin) > 0) {
        echo_without_padding(encoded);
        print_groups(encoded);
    }
    free(encoded);
    return 0;
}
// not rewritten: wrapper: a compiler folds a test for empty text only where it sees strlen
// not rewritten: other file: a compiler folds a test for empty text only where it sees strlen
// exempts: utf8-length-in-loop: it only asks whether the text is empty
