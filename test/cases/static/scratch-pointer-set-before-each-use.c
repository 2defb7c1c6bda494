// about: a static pointer that each call sets before it reads keeps nothing from an earlier call; one that a later call reads does
#include <stdio.h>
#include <string.h>

static void report(const char *message) {
    static const char *cursor;
    cursor = message;
    while (*cursor)
        putchar(*cursor++);
}

static void remember(const char *message) {
    static const char *previous;
    if (previous)
        puts(previous);
    previous = message;
}

void check_key(int key) {
    char message[40];
    snprintf(message, sizeof message, "bad key %d", key);
    report(message);
    if (key < 0) {
        char reason[40];
        strcpy(reason, "negative");
        report(reason);
    }
    report("done");
}

void note_key(int key) {
    char message[40];
    snprintf(message, sizeof message, "key %d", key);
    remember(message); // expect: static-stack-pointer
}
