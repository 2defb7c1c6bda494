// about: the file lacks <string.h>, and its last include is conditional, so the fix must add the header outside that block
// run: fixed
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#endif

static int answer_is_yes(const char *reply)
{
    char word[8];
    if (sscanf(reply, " %7s", word) != 1)
        return 0;
    return strcmp(word, "yes") == 0;
}

int main(void)
{
    if (answer_is_yes("no\n") || answer_is_yes("yesterday\n") || answer_is_yes(""))
        return 2;
    return answer_is_yes("  yes\n") ? 0 : 1;
}
