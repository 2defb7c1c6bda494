// about: an array is allocated, filled from a literal, read and deleted on both exits
// run: same
#include <cstring>
#include <iostream>

class Modem {
public:
    bool reset(bool carrier) {
        const char *init = "ATZ E0 V1 S0=0 &C1 &D2 +FCLASS";
        if (carrier) {
            std::cout << "line busy, not sending " << init << '\n';
            return false;
        }
        send(init);
        return true;
    }

private:
    void send(const char* command) { std::cout << "> " << command << " #" << ++sent_ << '\n'; }
    int sent_ = 0;
};

int main() {
    Modem m;
    bool first = m.reset(true);
    bool second = m.reset(false);
    std::cout << first << second << '\n';
}
