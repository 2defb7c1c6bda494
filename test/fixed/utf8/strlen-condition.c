// about: strlen of an unchanged string is the loop bound; the body only reads, so the length can be taken once
// run: same
#include <stdio.h>
#include <string.h>

unsigned long escaped_size(const char *url)
{
    unsigned long size = 0;

    const size_t url_length = strlen(url);
    for (size_t i = 0; i < url_length; i++) {
        unsigned char c = (unsigned char)url[i];
        size += (c <= ' ' || c >= 0x7F) ? 3 : 1;
    }
    return size;
}

int main(void)
{
    printf("%lu\n", escaped_size("/wiki/São Paulo"));
    printf("%lu\n", escaped_size(""));
    return 0;
}
