// about: a wrapper returns another function's static buffer in one branch, and two of its results are used together
#include <stdio.h>

static const char *in_fahrenheit(double celsius)
{
    static char reading[24]; // may: static
    snprintf(reading, sizeof reading, "%.1f F", celsius * 9 / 5 + 32);
    return reading;
}

static const char *temperature(int sensor_works, double celsius)
{
    if (sensor_works)
        return in_fahrenheit(celsius);
    return "n/a";
}

static const char *comfort(int sensor_works, double celsius)
{
    if (sensor_works)
        return celsius < 18 ? "cold" : "mild";
    return "n/a";
}

static void forecast(double low, double high)
{
    printf("%s to %s\n", temperature(1, low), temperature(1, high)); // expect: static-shared-buffer
    printf("%s to %s\n", comfort(1, low), comfort(1, high));
}

int main(void)
{
    forecast(4, 21);
    return 0;
}
