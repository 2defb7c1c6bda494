// about: realloc may move the text but keeps it, so strcat still walks everything that was read so far
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *slurp_mail(FILE *spool)
{
    char line[256];
    size_t room = 1;
    char *mail = calloc(1, 1);
    while (mail && fgets(line, sizeof line, spool)) {
        room += strlen(line);
        mail = realloc(mail, room);
        if (!mail)
            abort();
        strcat(mail, line); // expect: utf8-length-in-loop
    }
    return mail;
}

/* The buffer is reused, and its text starts afresh for each line. */
void quote_mail(FILE *spool, FILE *reply)
{
    char line[256];
    char *quoted = NULL;
    while (fgets(line, sizeof line, spool)) {
        quoted = realloc(quoted, strlen(line) + 3);
        if (!quoted)
            abort();
        strcpy(quoted, "> ");
        strcat(quoted, line);
        fputs(quoted, reply);
    }
    free(quoted);
}
