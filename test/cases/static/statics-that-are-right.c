// about: results that are used in time, pointers that are restored, and tables that are really written
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char *context;
static int hits[4] = {1, 1, 1, 1};
static char template_name[] = "item-X";
static struct { const char *name; int seen; } marks[] = {{"a", 0}, {"b", 0}};
int risky(void);

int with_cleanup(int id) {
    char name[8];
    int status = -1;
    snprintf(name, sizeof name, "%d", id);
    context = name;
    if (risky())
        goto done;
    status = 0;
done:
    context = NULL;
    return status;
}

int on_each_path(int id) {
    const char *saved = context;
    char name[8] = "x";
    context = name;
    if (risky()) {
        context = saved;
        return -1;
    }
    context = saved;
    return id;
}

void each(struct in_addr *all, int n, time_t a, time_t b) {
    for (int i = 0; i < n; i++) {
        const char *text = inet_ntoa(all[i]);
        puts(text);
    }
    struct tm *first = gmtime(&a);
    int year = first->tm_year;
    struct tm *second = gmtime(&b);
    printf("%d %d %d\n", year, second->tm_year, gmtime(&a)->tm_year);
    printf("%zu %zu\n", strlen(ctime(&a)), strlen(ctime(&b)));
}

int count(int n) {
    int scratch[32] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    int zeros[64] = {0};
    int *at = &scratch[n];
    *at += hits[n]++;
    template_name[5] = (char)n;
    marks[n].seen = 1;
    return scratch[0] + zeros[n] + puts(template_name) + puts(marks[0].name);
}
// exempts: static-per-call: it is changed, or handed on
