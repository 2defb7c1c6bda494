// about: a parameter is compared with a literal; that works for the caller passing the literal and fails for the one reading a file
// run: fixed
#include <stdio.h>
#include <string.h>

static int emit_rule(const char *table, int port)
{
    if (table && strcmp(table, "mangle") == 0) {
        printf("skip port %d: nothing is rejected in this table\n", port);
        return 0;
    }
    printf("-t %s --dport %d -j REJECT\n", table, port);
    return 1;
}

static int load_line(const char *line)
{
    char table[16];
    int port;
    if (sscanf(line, "%15s %d", table, &port) != 2)
        return 0;
    return emit_rule(table, port);
}

int main(void)
{
    int emitted = emit_rule("mangle", 23) + emit_rule("filter", 23);
    emitted += load_line("mangle 8080");
    return emitted != 1;
}
