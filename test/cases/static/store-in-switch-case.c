// about: a case that ends in break points a global at a local; the break leaves the switch, not the fault
#include <stdio.h>

static const char *status_line = "";
static const char *hint_line = "";

static void on_key(int key, int page)
{
    char where[32];
    switch (key) {
    case 'g':
        snprintf(where, sizeof where, "page %d", page);
        status_line = where; // expect: static-stack-pointer
        break;
    default:
        break;
    }
}

static void on_hover(int button, int page)
{
    static char tip[32]; // may: static
    switch (button) {
    case 1:
        snprintf(tip, sizeof tip, "go to page %d", page + 1);
        hint_line = tip;
        break;
    default:
        break;
    }
}

int main(void)
{
    on_key('g', 12);
    on_hover(1, 12);
    printf("%s | %s\n", status_line, hint_line);
    return 0;
}
