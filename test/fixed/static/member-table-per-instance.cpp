// about: every particle carries its own copy of one private constant table
// run: same
#include <cstdio>
#include <vector>

class Particle {
public:
    explicit Particle(int age) : age_(age) {}
    void tick() { ++age_; }
    float opacity() const { return age_ < 16 ? fade_[age_] : 0.0f; }

private:
    int age_;
    static constexpr float fade_[16] = {
        1.00f, 0.99f, 0.96f, 0.91f, 0.85f, 0.78f, 0.69f, 0.60f,
        0.50f, 0.40f, 0.31f, 0.22f, 0.15f, 0.09f, 0.04f, 0.01f};
};

int main() {
    std::vector<Particle> cloud;
    for (int i = 0; i < 18; i += 3)
        cloud.emplace_back(i);
    for (auto& p : cloud) {
        p.tick();
        std::printf("%.2f\n", p.opacity());
    }
}
