// about: a cached length, a search for a byte code, a last field and a block of records are no repeated walks
#define _POSIX_C_SOURCE 200809L
#include <string.h>

struct text { const char *bytes; long length; };

static long length_of(struct text *t) {
    if (t->length < 0) {
        long n = 0;
        for (const char *p = t->bytes; *p; p++)
            n += (*p & 0xC0) != 0x80;
        t->length = n;
    }
    return t->length;
}

static const char *find_group(const char *code, int number) {
    for (;;) {
        int n = code[1];
        if (n == number)
            return code;
        code += (*code & 0xC0) == 0xC0 ? 3 : 2;
    }
}

static const char *back_to_lead(const char *s, size_t byte) {
    while (byte > 0 && (s[byte] & 0xC0) == 0x80)
        byte--;
    return s + byte;
}

long all(struct text *t, const char *code, const char *list, const char *block, const char *key, int n) {
    long sum = 0;
    for (long i = 0; i < length_of(t); i++)
        sum += *find_group(code, (int)i) + *back_to_lead(code, i) + key[i % strlen(key)];
    while (list && *list) {
        const char *end = strchr(list, ';');
        sum += end ? end - list : (long)strlen(list);
        list = end ? end + 1 : NULL;
    }
    for (int i = 0; i < n; i++) {
        size_t size = strnlen(block, 100);
        if (strlen(block) < 4)
            return -1;
        block += size + 1;
    }
    return sum;
}

static const unsigned char classes[256] = {[' '] = 1};

static int is_blank(const char *line, const int *size) {
    int left = *size;
    while (left && (classes[(unsigned char)line[left - 1]] & 1) != 0)
        left--;
    return !left;
}

static int width(const char *start, const char *end) {
    int columns = 0;
    for (size_t left = end - start; left; left--)
        columns += (*start++ & 0xC0) != 0x80;
    return columns;
}

int by_line(const char *text) {
    int sum = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        const int size = end - text;
        sum += is_blank(text, &size) + width(text, end);
    }
    return sum;
}
// exempts: utf8-length-in-loop: only some passes measure, as for a last piece
// exempts: utf8-length-in-loop: the cursor steps from record to record
