// about: no key of the map can be the address of a local array
#include <stdio.h>
#include <unordered_map>
const char *sensorName(int i);
static std::unordered_map<const char *, int> slots; // expect: identity-key

void scan(int n) {
    while (n--)
        slots.emplace(sensorName(n), n);
}

int slotOfCore(int core) {
    char key[16];
    snprintf(key, sizeof key, "core%d", core);
    auto it = slots.find(key);
    return it == slots.end() ? -1 : it->second;
}
