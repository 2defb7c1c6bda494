// about: a helper needs its buffer only for some arguments, and another only when it has no memory
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *without_anchor(const char *link)
{
    static char cut[256];
    if (!strchr(link, '#'))
        return link;
    snprintf(cut, sizeof cut, "%.*s", (int)strcspn(link, "#"), link);
    return cut;
}

void show_pair(const char *from, const char *to)
{
    printf("%s -> %s\n", without_anchor(from), without_anchor(to)); // expect: static-shared-buffer high
}

static void log_link(const char *link) { puts(without_anchor(link)); }

void follow(const char *from, const char *to)
{
    const char *page = without_anchor(from);
    log_link(to); // expect: static-shared-buffer medium
    puts(page);
}

struct box { int width; };

static struct box *new_box(int width)
{
    static struct box spare;
    struct box *made = calloc(1, sizeof *made);
    if (!made) {
        spare.width = width;
        return &spare;
    }
    made->width = width;
    return made;
}

void lay_out(struct box **row, int count)
{
    for (int i = 0; i < count; i++)
        row[i] = new_box(i);
}
