// about: a scan is started again on the buffer that it began with
#include <string.h>
int kind_of(const char *);
int lookup(char *row, const char *want) {
    char *w; int k;
    if (strtok(row, " "))
        while ((w = strtok(NULL, " ")) != NULL)
            if (strcmp(w, want) == 0)
                if ((k = kind_of(strtok(row, "/"))) != -1)
                    return k;
    return -1;
}
