// about: the field is interned by its constructor, but a rename in another file stores a plain copy, so the address test misses renamed columns
// uses: glib-2.0
// run: fixed
#include <string.h>

#include "column.h"

static int column_index(const Column *columns, int n, const char *title)
{
    const char *key = g_intern_string(title);
    for (int i = 0; i < n; i++)
        if (columns[i].title == key || (columns[i].title && key && strcmp(columns[i].title, key) == 0))
            return i;
    return -1;
}

int main(void)
{
    Column columns[2];
    column_init(&columns[0], "price");
    column_init(&columns[1], "price");
    column_disambiguate(&columns[1], 2);
    return !(column_index(columns, 2, "price") == 0 && column_index(columns, 2, "price_2") == 1);
}
