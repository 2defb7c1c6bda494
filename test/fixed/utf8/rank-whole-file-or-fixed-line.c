// about: one in-place loop recounts a whole file of any size; its like recounts a key that fgets caps at 255 bytes
// flags: -O2
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void normalise_key(char *key) {
    const size_t key_length = strlen(key);
    for (size_t i = 0; i < key_length; i++)
        key[i] = (char)tolower((unsigned char)key[i]);
}

static void encipher(char *message, int shift) {
    const size_t message_length = strlen(message);
    for (size_t i = 0; i < message_length; i++) {
        int c = toupper((unsigned char)message[i]);
        message[i] = (char)(c >= 'A' && c <= 'Z' ? 'A' + (c - 'A' + shift) % 26 : c);
    }
}

int main(int argc, char **argv) {
    char key[256];
    if (argc != 2 || !fgets(key, sizeof key, stdin))
        return 2;
    normalise_key(key);

    FILE *in = fopen(argv[1], "rb");
    if (!in || fseek(in, 0, SEEK_END) != 0)
        return 1;
    long size = ftell(in);
    char *message = size < 0 ? NULL : malloc((size_t)size + 1);
    if (!message)
        return 1;
    rewind(in);
    message[fread(message, 1, (size_t)size, in)] = '\0';
    fclose(in);

    encipher(message, (unsigned char)key[0] % 26);
    fputs(message, stdout);
    free(message);
    return 0;
}
