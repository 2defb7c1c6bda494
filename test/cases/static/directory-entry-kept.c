// about: the name in a directory entry is kept while readdir goes on through the same stream, which reuses the entry's storage; a copied name stays
#define _POSIX_C_SOURCE 200809L
#include <dirent.h>
#include <stdio.h>
#include <string.h>

void print_newest_snapshot(DIR *snapshots)
{
    const char *newest = NULL;
    struct dirent *entry;
    while ((entry = readdir(snapshots)) != NULL) // expect: static-shared-buffer
        if (!newest || strcmp(entry->d_name, newest) > 0) // may: static
            newest = entry->d_name; // may: static
    if (newest)
        puts(newest); // may: static
}

void print_newest_log(DIR *logs)
{
    char newest[256] = "";
    struct dirent *entry;
    while ((entry = readdir(logs)) != NULL)
        if (strcmp(entry->d_name, newest) > 0)
            snprintf(newest, sizeof newest, "%s", entry->d_name);
    puts(newest);
}
