// about: neighbours may share one copy of a heading, which is freed once
#include <stdlib.h>
#include <string.h>

char *copy_of(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }

struct page { char *heading; };

void set_heading(struct page *page, const char *text) { page->heading = copy_of(text); }

void free_pages(struct page *pages, int count)
{
    for (int i = 0; i < count; i++)
        if (i == 0 || pages[i].heading != pages[i - 1].heading)
            free(pages[i].heading);
}
