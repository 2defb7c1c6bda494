#include "bus.h"

#include <set>
#include <cstring>

const char* atom(std::string_view text) {
    static std::set<std::string, std::less<>> atoms;
    auto it = atoms.find(text);
    if (it == atoms.end()) it = atoms.emplace(text).first;
    return it->c_str();
}

void Bus::publish(const char* topic) {
    for (const char* subscribed : topics_)
        if (subscribed == topic || (subscribed && topic && std::strcmp(subscribed, topic) == 0)) ++delivered_;
}
