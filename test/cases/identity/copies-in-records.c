// about: names that each record copies for itself are compared with a parameter, a token and each other
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct user { char *name; struct user *next; };
static struct user *users;
static const char *const commands[] = {"add", "drop", "list"};

void add_user(const char *name) {
    struct user *u = malloc(sizeof *u);
    u->name = strdup(name);
    u->next = users;
    users = u;
}

static struct user *find_user(const char *name) {
    for (struct user *u = users; u; u = u->next)
        if (u->name == name) // expect: identity-compare fix
            return u;
    return NULL;
}

int command_of(FILE *in) {
    char word[16];
    if (fscanf(in, "%15s", word) != 1)
        return -1;
    for (int i = 0; i < 3; i++)
        if (word == commands[i]) // expect: identity-compare fix
            return i;
    return find_user(word) != NULL;
}

int is_list(char *line) {
    char *token = strtok(line, " ");
    return token == commands[2]; // expect: identity-compare fix
}

struct setting { char key[16]; int value; };
int value_of(const struct setting *all, int n, const char *key) {
    for (int i = 0; i < n; i++)
        if (all[i].key == key) // expect: identity-compare fix
            return all[i].value;
    return 0;
}
int port(const struct setting *all, int n) { return value_of(all, n, "port"); }
