// about: a copy of a literal goes into a local list that neither writes nor frees its entries; an owning list needs it
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct words {
    const char *entry[4];
    int count;
};

static void add(struct words *list, const char *word) { list->entry[list->count++] = word; }

static void show_columns(const char *requested)
{
    struct words columns = {{0}, 0};
    if (requested)
        add(&columns, requested);
    else
        add(&columns, "name");
    for (int i = 0; i < columns.count; i++)
        puts(columns.entry[i]);
}

static void show_filters(const char *requested)
{
    struct words filters = {{0}, 0};
    add(&filters, requested ? strdup(requested) : strdup("everything"));
    for (int i = 0; i < filters.count; i++) {
        puts(filters.entry[i]);
        free((void *)filters.entry[i]);
    }
}

int main(int argc, char **argv)
{
    for (int i = 1; i <= argc; i++) {
        show_columns(argv[i]);
        show_filters(argv[i]);
    }
    return 0;
}
