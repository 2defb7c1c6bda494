// about: a static takes its value from locals computed from the argument, so the second material gets the first one's stiffness
// run: same
#include <cstdio>

struct Material {
    double young;
    double poisson;
};

double shear_stress(const Material& material, double strain) {
    const double nu = material.poisson;
    const double divisor = 2.0 * (1.0 + nu);
    const double modulus = material.young / divisor;
    const double stiffness = modulus * 1e-3;
    return stiffness * strain;
}

int main() {
    Material steel{200e3, 0.30};
    Material rubber{10.0, 0.49};
    std::printf("%.4f\n", shear_stress(steel, 0.02));
    std::printf("%.4f\n", shear_stress(rubber, 0.02));
}
