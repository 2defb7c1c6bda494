// about: a method keeps its object's last reading in a local static, and there are two objects; a shared count is fine
#include <cstdio>

class Odometer {
public:
    explicit Odometer(int start) : total_(start), start_(start) {}
    void drive(int distance) { total_ += distance; }

    // The distance that this car has gone since the last time it was asked.
    int sinceLastAsked() {
        static int previous = 0; // expect: static-shared-state
        const int now = total_ - start_;
        const int difference = now - previous;
        previous = now; // may: static
        return difference;
    }

    int nextTicket() const {
        static int issued = 0;
        return ++issued;
    }

private:
    int total_;
    int start_;
};

int main() {
    Odometer van(1000), bus(50000);
    van.drive(30);
    bus.drive(5);
    std::printf("van %d\n", van.sinceLastAsked());
    std::printf("bus %d\n", bus.sinceLastAsked());
    std::printf("tickets %d\n", van.nextTicket() + bus.nextTicket());
}
