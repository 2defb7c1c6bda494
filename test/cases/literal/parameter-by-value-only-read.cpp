// about: a parameter that is taken by value is only printed
#include <iostream>
#include <string>

static void enter(std::string where) {
    std::cerr << where << '\n';
}

#define TRACE() enter(__PRETTY_FUNCTION__)

double integrateVelocity(double v, double dt) {
    TRACE(); // expect: literal-temporary
    return v * dt;
}
