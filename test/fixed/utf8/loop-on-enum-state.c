// about: a state machine takes one pass for each byte and measures the whole source in each, then goes on in another state; one that goes through three stages once measures it twice
#include <stdio.h>
#include <string.h>

enum mode { PLAIN, ESCAPED, FINISHED };
enum stage { HEADER, BODY, TRAILER, SENT };

void write_unescaped(const char *source, FILE *out)
{
    enum mode mode = PLAIN;
    size_t at = 0;
    const size_t source_length = strlen(source);
    while (mode != FINISHED) {
        if (mode == PLAIN && source[at] == '\\') {
            at++;
            mode = ESCAPED;
        } else if (source[at] == '\0' || (mode == PLAIN && source[at] == '"')) {
            mode = FINISHED;
        } else {
            fputc(source[at++], out);
            fprintf(stderr, "\r%zu%%", at * 100 / source_length);
            mode = PLAIN;
        }
    }
}

void send_source(const char *source, FILE *out)
{
    for (enum stage stage = HEADER; stage != SENT; stage++) {
        if (stage == BODY)
            fputs(source, out);
        else
            fprintf(out, "[%zu]\n", strlen(source));
    }
}
