// about: a set-up method, not the constructor, stores one object's data in a file static that other methods read
#include <cstdio>

struct Tare {
    int offset;
    int divisor;
};

static Tare tare; // may: static
static int scalesStarted;

class Scale {
public:
    explicit Scale(int channel) : channel_(channel) {}

    void calibrate() {
        tare.offset = raw(); // expect: static-shared-state
        tare.divisor = channel_ + 1; // may: static
        ++scalesStarted;
    }

    int grams() const { return (raw() - tare.offset) / tare.divisor; } // may: static
    bool alone() const { return scalesStarted == 1; }

private:
    int raw() const { return 1000 * channel_; }
    int channel_;
};

int main() {
    Scale left(1), right(4);
    left.calibrate();
    right.calibrate();
    std::printf("empty: %d g and %d g (%d)\n", left.grams(), right.grams(), left.alone());
}
