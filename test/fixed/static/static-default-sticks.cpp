// about: a static default is overridden for one call's argument and never put back; a high-water mark is meant to stay
#include <cstdio>
#include <cstdlib>

static int configuredQuality() {
    const char *text = std::getenv("PHOTO_QUALITY");
    return text ? std::atoi(text) : 90;
}

// Huge pictures are saved at a lower quality; all others at the configured one.
int qualityFor(long pixels) {
    int quality = configuredQuality();
    if (pixels > 20000000)
        quality = static_cast<int>(1200000000 / pixels);
    return quality;
}

long largestSoFar(long pixels) {
    static long largest = 0;
    if (pixels > largest)
        largest = pixels;
    return largest;
}

int main() {
    std::printf("%d\n", qualityFor(1000));
    std::printf("%d\n", qualityFor(40000000));
    std::printf("%d\n", qualityFor(1000));
    std::printf("%ld\n", largestSoFar(1000));
}
