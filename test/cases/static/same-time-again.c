// about: a second call with unchanged arguments writes the same result, unless the call has none
#include <stdio.h>
#include <time.h>

void show(time_t now, char *text, size_t size)
{
    const struct tm *parts = localtime(&now);
    if (size < 16)
        return;
    text[0] = 0;
    strftime(text, size, "%l:%M", localtime(&now));
    puts(parts->tm_hour < 12 ? "am" : "pm");
}

void show_tomorrow(time_t now, char *text, size_t size)
{
    const struct tm *parts = localtime(&now);
    now += 86400;
    text[0] = 0;
    strftime(text, size, "%a", localtime(&now)); // expect: static-shared-buffer
    printf("%d\n", parts->tm_mday);
}

void two_names(void)
{
    const char *first = tmpnam(NULL);
    const char *second = tmpnam(NULL); // expect: static-shared-buffer
    printf("%s %s\n", first, second);
}
