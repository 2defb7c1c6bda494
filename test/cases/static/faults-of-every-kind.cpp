// about: one of each way in which a static holds the wrong thing
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

class Account {
public:
    explicit Account(const std::string &owner) {
        owner_ = owner; // expect: static-shared-state
        ++count_;
    }
    const std::string &owner() const { return owner_; }
    static int count() { return count_; }
    double scaled() const {
        static const double factor = rate_ * 2; // expect: static-frozen fix
        return factor;
    }

private:
    static inline std::string owner_;
    static inline int count_ = 0;
    double rate_ = std::rand();
    const std::string footer_ = "thank you for banking with us"; // expect: static-per-instance
    std::vector<int> limits_{100, 500, 1000, 5000}; // expect: static-per-instance

public:
    int limit(int n) const { return limits_[n] + footer_.size(); }
};

static const char *currentName;
static std::string_view currentView;
void remember(int id) {
    const std::string name = std::to_string(id);
    currentName = name.c_str(); // expect: static-stack-pointer
    currentView = name; // expect: static-stack-pointer
}

const int *lastValue(int value) {
    static const int *last;
    const int *previous = last;
    last = &value; // expect: static-stack-pointer
    return previous;
}

static int fields(char *line) {
    int n = 0;
    for (char *f = std::strtok(line, ","); f; f = std::strtok(nullptr, ","))
        ++n;
    return n;
}

int table(char *text) {
    int n = 0;
    for (char *line = std::strtok(text, "\n"); line; line = std::strtok(nullptr, "\n"))
        n += fields(line); // expect: static-shared-buffer
    char *row = std::strtok(text, "\n");
    while (row) {
        char *cell = std::strtok(row, ","); // expect: static-shared-buffer
        n += cell != nullptr;
        row = std::strtok(nullptr, "\n");
    }
    return n;
}

static const char *hex(unsigned value) {
    static char digits[12];
    char *p = digits + 11;
    *p = '\0';
    do
        *--p = "0123456789abcdef"[value & 15];
    while (value >>= 4);
    return p;
}
void range(unsigned a, unsigned b) { std::printf("%s-%s\n", hex(a), hex(b)); } // expect: static-shared-buffer

bool isCode(const std::string &s) {
    const std::regex code("[A-Z]+"); // expect: static-per-call fix
    const std::array<const char *, 10> names{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}; // expect: static-per-call fix
    const std::vector<std::string> endings = {".cpp", ".cc", ".cxx"}; // expect: static-per-call fix
    return std::regex_match(s, code) && s != names[s.size()] && s != endings[s.size()];
}

static std::map<std::string, int> ports = {{"http", 80}, {"ssh", 22}}; // expect: static-startup-init
const std::vector<std::string> kDays{"Mon", "Tue", "Wed"}; // expect: static-startup-init
static const std::string kLevels[] = {"low", "high"}; // expect: static-startup-init
static std::vector<int> history{1, 2, 3};
int port(const std::string &name) {
    history.push_back(1);
    return ports.at(name) + kDays.size() + kLevels[1].size();
}

static int order[] = {3, 1, 2};
static int stored[] = {4, 5, 6};
static int returned[] = {7, 8, 9};
static char banner[] = "read-only banner"; // expect: static-writable fix
static int *cursor = stored;
static int *slot(int n) { return &returned[n]; }
void touch() {
    std::qsort(order, 3, sizeof(int), [](const void *, const void *) { return 0; });
    *cursor = 1;
    *slot(1) = 2;
    std::puts(banner);
}
