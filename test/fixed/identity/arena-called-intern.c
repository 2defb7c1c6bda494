// about: the helper is named like an intern function but only appends to an arena, never looking for an earlier copy
// run: fixed
#include <stdlib.h>
#include <string.h>

struct strpool {
    char bytes[1024];
    size_t used;
};

static const char *strpool_intern(struct strpool *pool, const char *text)
{
    size_t size = strlen(text) + 1;
    if (size > sizeof pool->bytes - pool->used)
        abort();
    char *slot = pool->bytes + pool->used;
    memcpy(slot, text, size);
    pool->used += size;
    return slot;
}

struct label {
    const char *name;
    unsigned address;
};

int main(void)
{
    struct strpool pool = {.used = 0};
    struct label labels[2] = {{strpool_intern(&pool, "start"), 0x100}, {strpool_intern(&pool, "loop"), 0x108}};
    const char *target = strpool_intern(&pool, "loop");
    unsigned address = 0;
    for (int i = 0; i < 2; i++)
        if (labels[i].name == target || (labels[i].name && target && strcmp(labels[i].name, target) == 0))
            address = labels[i].address;
    return address != 0x108;
}
