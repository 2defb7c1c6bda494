// about: a scratch pointer is stepped and copied, and only later holds a static result
#include <stdio.h>
#include <time.h>
int more(void);
void run(char **argv, time_t t) {
    char *p, *mark = ">";
    while ((p = *++argv))
        if (*p++ == 'p') mark = p;
    while (more()) {
        if (more()) { p = ctime(&t); puts(p); }
        puts(mark);
    }
}
