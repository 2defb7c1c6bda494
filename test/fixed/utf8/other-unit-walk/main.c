// about: the walking functions are defined in another translation unit, and their names say nothing about cost
// run: same
#include <stdio.h>
#include "caption.h"

int caption_pixels(const char *caption)
{
    int pixels = 0;

    const int caption_length = caption_size(caption);
    for (int i = 0; i < caption_length; i++) {
        unsigned code = caption_get(caption, i);
        pixels += font_advance(code);
    }
    return pixels;
}

int main(void)
{
    printf("%d\n", caption_pixels("Счёт: 10 — 勝利"));
    return 0;
}
