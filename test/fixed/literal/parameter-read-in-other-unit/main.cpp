// about: the callee lives in another translation unit and forwards the text to a second method that only reads it; the caller allocates per iteration
// run: same
#include "trace.h"
#include <cstdio>

static int settle(Tracer& tracer, int residual) {
    int steps = 0;
    while (residual > 1) {
        static const std::string starting_another_relaxation_text = "starting another relaxation sweep";
        tracer.note(3, starting_another_relaxation_text);
        residual /= 2;
        ++steps;
    }
    tracer.note(1, "converged");
    return steps;
}

int main() {
    Tracer tracer(1);
    int steps = settle(tracer, 1000);
    std::printf("%d steps, %zu bytes\n", steps, tracer.bytes());
}
