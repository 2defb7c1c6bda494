// about: the first result is used after a later call, direct or through a wrapper, has rewritten the static buffer
// run: same
#include <stdio.h>

static const char *human_size(unsigned long bytes)
{
    static char text[24];
    if (bytes >= 1024 * 1024)
        snprintf(text, sizeof text, "%.1f MiB", bytes / 1048576.0);
    else
        snprintf(text, sizeof text, "%.1f KiB", bytes / 1024.0);
    return text;
}

static const char *block_size(unsigned long blocks)
{
    return human_size(blocks * 512);
}

static void show_progress(unsigned long done, unsigned long total)
{
    char so_far_copy[24];
    snprintf(so_far_copy, sizeof so_far_copy, "%s", human_size(done));
    const char *so_far = so_far_copy;
    const char *whole = human_size(total);
    printf("%s of %s\n", so_far, whole);
}

static void show_usage(unsigned long length, unsigned long blocks)
{
    char apparent_copy[24];
    snprintf(apparent_copy, sizeof apparent_copy, "%s", human_size(length));
    const char *apparent = apparent_copy;
    printf("on disk: %s\n", block_size(blocks));
    printf("apparent: %s\n", apparent);
}

int main(void)
{
    show_progress(2048, 5u << 20);
    show_usage(100, 8);
    return 0;
}
