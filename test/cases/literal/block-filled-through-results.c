// about: the block starts as a literal, and is added to through what strcpy returns
#include <stdlib.h>
#include <string.h>

int run(const char *filter)
{
    char *command = malloc(strlen(filter) + 8);
    strcat(strcat(strcpy(command, "( "), filter), " )");
    int status = system(command);
    free(command);
    return status;
}
