// about: a terminator is put in for one call and taken out again, so the next pass still measures all the rest
#include <stdio.h>
#include <string.h>

void print_sequence(char *bases, FILE *out)
{
    while (*bases) {
        if (strlen(bases) <= 60) { // expect: utf8-length-in-loop
            fprintf(out, "%s\n", bases);
            return;
        }
        char held = bases[60];
        bases[60] = '\0';
        fprintf(out, "%s\n", bases);
        bases[60] = held;
        bases += 60;
    }
}

/* The count is taken while the terminator is in, so it covers one gene only. */
size_t longest_gene(char *genes)
{
    size_t longest = 0;
    while (*genes) {
        char *gap = strchr(genes, '-');
        if (!gap)
            break;
        *gap = '\0';
        size_t size = strlen(genes);
        *gap = '-';
        if (size > longest)
            longest = size;
        genes = gap + 1;
    }
    return longest;
}
// exempts: utf8-length-in-loop: the loop cuts the text into pieces
