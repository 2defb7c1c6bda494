// about: both loops go over a record of any length; at -O2 the count is hoisted past a small local helper, but not past a call into another library
// flags: -O2
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From the board's support library. */
void uart_send(int port, unsigned char byte);

static int needs_escape(char c) {
    return c == 0x7D || c == 0x7E;
}

size_t escapes_in(const char *record) {
    size_t escapes = 0;
    const size_t record_length = strlen(record);
    for (size_t i = 0; i < record_length; i++)
        escapes += (size_t)needs_escape(record[i]);
    return escapes;
}

void transmit(int port, const char *record) {
    const size_t record_length = strlen(record);
    for (size_t i = 0; i < record_length; i++)
        uart_send(port, (unsigned char)record[i]);
}

int main(void) {
    char *record = NULL;
    size_t room = 0;
    while (getdelim(&record, &room, '\f', stdin) > 0) {
        if (escapes_in(record) == 0)
            transmit(1, record);
    }
    free(record);
    return 0;
}
