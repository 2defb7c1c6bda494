// about: a repeated routine strips one leading mark, and only if it is there
#include <string.h>
struct cmd { char **words; };
void launch(struct cmd *);
static void run(struct cmd *c) {
    if (c->words[0][0] == '\\')
        memmove(c->words[0], c->words[0] + 1, strlen(c->words[0] + 1) + 1);
    launch(c);
}
void repeat(struct cmd *c, int n) {
    while (n > 0) { run(c); --n; }
}
