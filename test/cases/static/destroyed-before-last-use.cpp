// about: a global's destructor uses a local static that was built after it, and so is destroyed before it
#include <cstdio>
#include <string>
#include <vector>

static std::vector<std::string> &journal() {
    static std::vector<std::string> entries; // may: static
    return entries;
}

static std::vector<int> &meterReadings() {
    static std::vector<int> readings;
    return readings;
}

struct Furnace {
    void light() { journal().push_back("lit"); }
    ~Furnace() { journal().push_back("cooled"); } // may: static
};

// Its constructor builds the list first, so the list outlives it.
struct Meter {
    Meter() { meterReadings().push_back(0); }
    ~Meter() { std::printf("%zu readings\n", meterReadings().size()); }
};

static Furnace furnace; // expect: static-destruction-order
static Meter meter;

int main() { furnace.light(); }
