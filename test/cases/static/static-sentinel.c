// about: a function returns a static end of a list, which it never writes
struct link { struct link *next; int age; };
static struct link stop = { &stop, 0 };
static struct link *prune(struct link *l, int limit) {
    struct link **slot, *kept = &stop, *old;
    while ((l = *(slot = &(old = l)->next)))
        if (old->age > limit) *slot = 0;
        else *slot = kept, kept = old;
    return kept;
}
int both(struct link *a, struct link *b) {
    a = prune(a, 3);
    b = prune(b, 3);
    return a->age + b->age;
}
