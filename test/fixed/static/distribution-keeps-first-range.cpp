// about: the distribution is initialised from the parameters once, so later calls use the first range; the engine is fine
// run: same
#include <cstdio>
#include <random>

int roll(int low, int high) {
    static std::mt19937 engine(20240229u);
    std::uniform_int_distribution<int> range(low, high);
    return range(engine);
}

int main() {
    int cell = roll(0, 15);
    int in_range = 0;
    for (int i = 0; i < 50; ++i) {
        int bonus = roll(100, 200);
        in_range += bonus >= 100;
    }
    std::printf("cell on board: %d, bonuses in range: %d\n", cell < 16, in_range);
}
