// about: the keys go in through std::make_pair, and are sought with other literals of the same text
#include <map>
#include <string_view>
#include <utility>

class Mixer {
public:
    void addChannel(const char *label, int port)
    {
        ports_.insert(std::make_pair(label, port)); // may: identity
        gains_.insert(std::make_pair(label, 1.0));
    }
    bool hasPort(const char *label) const { return ports_.count(label) != 0; } // may: identity
    bool hasGain(const char *label) const { return gains_.count(label) != 0; }

private:
    std::map<const char *, int> ports_; // expect: identity-key
    std::map<std::string_view, double> gains_;
};

void wire(Mixer &mixer)
{
    mixer.addChannel("vocals", 1);
    mixer.addChannel("drums", 2);
}

bool isReady(const Mixer &mixer)
{
    return mixer.hasPort("vocals") && mixer.hasGain("drums");
}
