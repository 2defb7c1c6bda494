// about: command-line words never share an address with a literal, so no option is ever recognised
// run: fixed
#include <stdio.h>
#include <string.h>

struct options {
    int verbose;
    int dry_run;
    const char *input;
};

static struct options parse_args(int argc, char **argv)
{
    struct options opt = {0, 0, NULL};
    for (int i = 1; i < argc; i++) {
        if (argv[i] && strcmp(argv[i], "--verbose") == 0)
            opt.verbose = 1;
        else if (argv[i] && strcmp("--dry-run", argv[i]) == 0)
            opt.dry_run = 1;
        else if (strncmp(argv[i], "--", 2) != 0)
            opt.input = argv[i];
    }
    return opt;
}

int main(int argc, char **argv)
{
    char line[64];
    char *words[4] = {argv[0]};
    if (argc == 1) {
        snprintf(line, sizeof line, "--verbose --dry-run part%d.txt", argc);
        for (char *w = strtok(line, " "); w != NULL && argc < 4; w = strtok(NULL, " "))
            words[argc++] = w;
        argv = words;
    }
    struct options opt = parse_args(argc, argv);
    printf("verbose=%d dry_run=%d\n", opt.verbose, opt.dry_run);
    return !(opt.verbose && opt.dry_run);
}
