// about: the early return is taken when the setter has failed and kept nothing; a strtok far down an error path is not this loop's
#include <string.h>

struct run { int flags; };
static struct run *current;

static int prepare(struct run *run, int flags) {
    if (flags < 0)
        return -1;
    current = run;
    return 0;
}
static void finish(void) { current = 0; }

void evaluate(int flags) {
    struct run run = {flags};
    if (prepare(&run, flags) != 0)
        return;
    finish();
}

static char pending[80];
static void parse_pending(void) { strtok(pending, " "); }
static void poll_input(void) { parse_pending(); }
static void flush(void) { poll_input(); }
static void complain(void) { flush(); }
static void bind(const char *key) {
    if (!*key)
        complain();
}

void bind_all(char *keys) {
    for (char *key = strtok(keys, " "); key; key = strtok(NULL, " "))
        bind(key);
}
// exempts: static-stack-pointer: a later call takes the address back
