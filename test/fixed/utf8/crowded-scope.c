// about: the length can be taken once, but the loop is the unbraced arm of an if, and the obvious names are all in use
// run: same
#include <stdio.h>
#include <string.h>

int weighted_sum(const char *text, int len, int length, int text_len)
{
    int n = 0;
    int i = -1;

    if (text != NULL)
        {
        const size_t text_length = strlen(text);
        for (i = 0; i < (int)text_length - 1; i++)
            n += (text[i] & 0x80) ? len : length + text_len;
        }
    else
        n = -1;
    return n * 100 + i;
}

int main(void)
{
    printf("%d\n", weighted_sum("naïve ☃", 7, 2, 1));
    printf("%d\n", weighted_sum("", 7, 2, 1));
    printf("%d\n", weighted_sum(NULL, 7, 2, 1));
    return 0;
}
