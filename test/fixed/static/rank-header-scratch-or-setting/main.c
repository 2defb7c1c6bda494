// about: each source fills its own message before it prints it, which is harmless; main sets its own dry_run, so prune never sees the option
// flags: -O2
#include <stdio.h>
#include <string.h>

#include "backup.h"

int main(int argc, char **argv) {
    int first = 1;
    if (argc > 1 && strcmp(argv[1], "-n") == 0) {
        dry_run = 1;
        first = 2;
    }
    for (int i = first; i < argc; i++)
        prune(argv[i]);
    snprintf(message, sizeof message, "%d snapshots%s", argc - first, dry_run ? " (dry run)" : "");
    puts(message);
    return 0;
}

int dry_run;
