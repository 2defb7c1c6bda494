#ifndef COMPASS_H
#define COMPASS_H

inline const char *compass_point(int degrees)
{
    static const char *const points[] = {
        "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
        "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW",
    };
    return points[(degrees * 16 + 180) / 360 % 16];
}

#endif
