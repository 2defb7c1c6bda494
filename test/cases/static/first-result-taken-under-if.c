// about: a pointer takes the static result under an if, and is still used after later calls
#include <stdio.h>

static const char *under_root(const char *root, const char *name)
{
    static char joined[128]; // may: static
    snprintf(joined, sizeof joined, "%s/%s", root, name);
    return joined;
}

static void plan_copies(const char *root, const char *target, const char *const *songs, int count)
{
    if (root)
        target = under_root(root, target);
    for (int i = 0; i < count; i++) {
        const char *source = songs[i];
        if (root)
            source = under_root(root, source); // expect: static-shared-buffer
        printf("copy %s to %s\n", source, target); // may: static
    }
}

static void plan_one(const char *root, const char *spare, const char *song)
{
    if (root)
        song = under_root(root, song);
    else
        song = under_root(spare, song);
    printf("play %s\n", song);
}

int main(void)
{
    const char *const songs[] = {"a.ogg", "b.ogg"};
    plan_copies("/music", "backup", songs, 2);
    plan_one(NULL, "/media", "c.ogg");
    return 0;
}
