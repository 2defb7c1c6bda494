// about: a variadic joiner is given a pointer that has just been set to null
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
char *join(char **out, ...) {
    va_list ap; const char *s; size_t n = 0;
    va_start(ap, out);
    while ((s = va_arg(ap, char *))) n += strlen(s);
    va_end(ap);
    char *made = malloc(n + 1), *w = made;
    va_start(ap, out);
    while ((s = va_arg(ap, char *))) { n = strlen(s); memcpy(w, s, n); w += n; }
    va_end(ap);
    *w = 0;
    *out = made;
    return made;
}
struct item { struct item *next; char *name; };
void prefix_all(struct item *it, const char *dir) {
    char *full;
    for (; it; it = it->next) {
        full = NULL;
        if (join(&full, dir, it->name, (char *)0)) { free(it->name); it->name = full; }
    }
}
