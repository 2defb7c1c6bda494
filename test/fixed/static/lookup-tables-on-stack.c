// about: constant lookup tables are copied to the stack on every call and only indexed; at 64 bytes the first costs next to nothing
// run: same
#include <stdint.h>
#include <stdio.h>

#define COUNT(a) (sizeof(a) / sizeof((a)[0]))

uint32_t crc_step(uint32_t crc, unsigned char byte)
{
    const uint32_t nibble[16] = {
        0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
        0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
    };
    crc ^= byte;
    crc = (crc >> 4) ^ nibble[crc & 15];
    return (crc >> 4) ^ nibble[crc & 15];
}

const char *month_name(unsigned month)
{
    static const char *const names[] = {
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December",
    };
    return month < COUNT(names) ? names[month] : "unknown";
}

int main(void)
{
    for (unsigned m = 0; m < 14; m += 4) {
        uint32_t crc = ~0u;
        for (const char *p = month_name(m); *p; p++)
            crc = crc_step(crc, (unsigned char)*p);
        printf("%s %08x\n", month_name(m), ~crc);
    }
    return 0;
}
