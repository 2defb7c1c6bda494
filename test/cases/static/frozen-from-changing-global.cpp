// about: a local static is built from a setting that the program changes between calls; one from a constant is fine
#include <cstdio>
#include <string>

static bool metric = true;

static void useMetric(bool on) { metric = on; }
static const char *lengthUnit() { return metric ? "km" : "miles"; }
static const char *timeUnit() { return "min"; }

static const std::string &distanceHeading() {
    static const std::string heading = std::string("Route, ") + lengthUnit(); // expect: static-frozen
    return heading;
}

static const std::string &durationHeading() {
    static const std::string heading = std::string("Time, ") + timeUnit();
    return heading;
}

static void drawTable() { std::printf("%s | %s\n", distanceHeading().c_str(), durationHeading().c_str()); }

int main() {
    drawTable();
    useMetric(false);
    drawTable();
}
