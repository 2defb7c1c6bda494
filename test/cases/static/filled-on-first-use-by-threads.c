// about: the passes of a parallel loop are the first to call a function that fills its static table when a flag is unset, with no lock; a constant table is safe
// flags: -fopenmp
#include <stdio.h>

static unsigned char brighten(unsigned char level)
{
    static unsigned char curve[256]; // expect: static-thread-race
    static int ready; // may: static
    if (!ready) { // may: static
        ready = 1; // may: static
        for (int n = 0; n < 256; n++)
            curve[n] = (unsigned char)(255 - (255 - n) * (255 - n) / 255); // may: static
    }
    return curve[level]; // may: static
}

static int dither(int x, int y)
{
    static const signed char pattern[2][2] = {{-2, 0}, {1, -1}};
    return pattern[y & 1][x & 1];
}

int main(void)
{
    long total = 0;
#pragma omp parallel for reduction(+ : total) // may: static
    for (int y = 0; y < 480; y++) // may: static
        for (int x = 0; x < 640; x++) {
            total += brighten((unsigned char)(x + y)); // may: static
            total += dither(x, y);
        }
    printf("%ld\n", total);
    return 0;
}
