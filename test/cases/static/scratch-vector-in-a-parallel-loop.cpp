// about: each call fills the same static vector
// flags: -fopenmp
#include <algorithm>
#include <vector>

static float median(const float *p) {
    static std::vector<float> window; // expect: static-thread-race
    window.assign(p, p + 9);
    std::sort(window.begin(), window.end());
    return window[4];
}

void denoise(const float *in, float *out, int n) {
#pragma omp parallel for
    for (int i = 0; i < n - 9; ++i)
        out[i] = median(in + i);
}
