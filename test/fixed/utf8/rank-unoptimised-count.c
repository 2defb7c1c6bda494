// about: at -O0 nothing is hoisted, so a loop that only reads is quadratic in a line of any length; the other reads at most 127 bytes
// flags: -O0
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int open_brackets(const char *document) {
    int depth = 0;
    const size_t document_length = strlen(document);
    for (size_t i = 0; i < document_length; i++)
        depth += (document[i] == '[') - (document[i] == ']');
    return depth;
}

static int path_depth(const char *query) {
    int steps = 0;
    const size_t query_length = strlen(query);
    for (size_t i = 0; i < query_length; i++)
        steps += query[i] == '.';
    return steps;
}

int main(void) {
    char query[128];
    if (!fgets(query, sizeof query, stdin))
        return 2;
    printf("query of depth %d\n", path_depth(query));

    char *document = NULL;
    size_t room = 0;
    while (getline(&document, &room, stdin) != -1)
        puts(open_brackets(document) == 0 ? "balanced" : "unbalanced");
    free(document);
    return 0;
}
