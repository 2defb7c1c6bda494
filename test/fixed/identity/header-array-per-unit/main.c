// about: a static array in a header has one address per translation unit, so the codec's tag never equals the player's
// run: fixed
#include <stdio.h>
#include <string.h>

#include "codec.h"

int main(void)
{
    struct stream s;
    codec_probe(&s, 0x4f);
    if (s.format && strcmp(s.format, FORMAT_VORBIS) == 0) {
        printf("decoding at %d Hz\n", s.rate);
        return 0;
    }
    printf("unsupported format %s\n", s.format);
    return 1;
}
