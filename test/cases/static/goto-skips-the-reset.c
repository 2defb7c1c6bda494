// about: a failure jumps to a label that lies after the reset, so the static keeps a dead local; where the label lies before the reset every path passes it
#include <stdio.h>

struct progress {
    long done, total;
};

static const struct progress *running;

int copy_extents(long *done);

void on_status_request(void)
{
    if (running)
        printf("%ld of %ld\n", running->done, running->total);
}

int clone_disk(long extents)
{
    struct progress progress = {0, extents};
    int status;
    running = &progress; // expect: static-stack-pointer
    if ((status = copy_extents(&progress.done)) < 0)
        goto out; // may: static
    puts("cloned");
    running = NULL;
out:
    fflush(stdout);
    return status; // may: static
}

int restore_disk(long extents)
{
    struct progress progress = {0, extents};
    int status;
    running = &progress;
    if ((status = copy_extents(&progress.done)) < 0)
        goto out;
    puts("restored");
out:
    running = NULL;
    fflush(stdout);
    return status;
}
