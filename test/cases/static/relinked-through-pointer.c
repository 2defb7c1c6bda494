// about: a list with its head on the stack is relinked, through pointers, before the function returns
struct sprite {
    struct sprite *next;
};

static struct sprite sprites[2];
static struct sprite sorted;

void sort_sprites(void)
{
    struct sprite pending = {&sprites[0]};
    sprites[0].next = &pending;
    struct sprite *best = pending.next;
    best->next = &sorted;
    sorted.next = best;
}
