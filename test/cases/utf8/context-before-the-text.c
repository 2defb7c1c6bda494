// about: a helper's first argument is its context; the text is another one, and that moves on
#include <stdio.h>

struct printer {
    const char *prefix;
    FILE *out;
};

static void put_byte(struct printer *printer, unsigned char byte)
{
    fputc(byte >= 0x80 ? '?' : byte, printer->out);
}

static unsigned put_word(struct printer *printer, const unsigned char *bytes, unsigned most)
{
    unsigned done = 0;
    while (most > 0) {
        put_byte(printer, *bytes++);
        most--;
        done++;
    }
    return done;
}

void put_all(struct printer *printer, const unsigned char *bytes, unsigned left)
{
    while (left != 0) {
        const unsigned done = put_word(printer, bytes, left);
        bytes += done;
        left -= done;
    }
}
