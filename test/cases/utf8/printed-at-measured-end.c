// about: the end of a dump as large as the firmware image is found again for each byte; a kept cursor needs no search
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *image_as_initialiser(const unsigned char *image, size_t size)
{
    char *source = calloc(size * 5 + 1, 1);
    if (!source)
        return NULL;
    for (size_t at = 0; at < size; at++)
        sprintf(source + strlen(source), "0x%02x,", image[at]); // expect: utf8-length-in-loop
    return source;
}

char *image_as_hex(const unsigned char *image, size_t size)
{
    char *hex = calloc(size * 2 + 1, 1);
    if (!hex)
        return NULL;
    char *end = hex;
    for (size_t at = 0; at < size; at++)
        end += sprintf(end, "%02x", image[at]);
    return hex;
}
