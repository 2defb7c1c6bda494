// about: without a transparent comparator every lookup first turns the literal into a heap-allocated key
// run: same
#include <iostream>
#include <map>
#include <set>
#include <string>

struct Profile {
    std::map<std::string, int> limits;
    std::set<std::string> features;
};

static int upload_slots(const Profile& p) {
    static const std::string network_max_parallel_text = "network.max_parallel_uploads";
    auto it = p.limits.find(network_max_parallel_text);
    int slots = it == p.limits.end() ? 2 : it->second;
    static const std::string experimental_multipath_transport_text = "experimental-multipath-transport";
    if (p.features.count(experimental_multipath_transport_text))
        slots *= 2;
    if (p.features.count("metered"))
        slots = 1;
    return slots;
}

int main() {
    Profile p;
    std::cout << upload_slots(p) << '\n';
    p.limits.emplace("network.max_parallel_uploads", 6);
    p.features.emplace("experimental-multipath-transport");
    std::cout << upload_slots(p) << '\n';
}
