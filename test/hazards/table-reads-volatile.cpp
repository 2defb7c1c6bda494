// about: each call reads the register again
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#define STATUS (*(volatile uint32_t *)0x40000000)

static uint32_t f(int k) {
    const uint32_t t[20] = {STATUS, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19};
    return t[k];
}

int main() {
    mmap((void *)0x40000000, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
    STATUS = 1;
    printf("%u\n", f(0));
    STATUS = 2;
    printf("%u\n", f(0));
}
