// about: tables that a macro or an attribute makes, or that are built once
// exempts: static-startup-init: a macro makes it
// exempts: static-writable: a macro or an attribute places it
// exempts: static-per-instance: a macro makes the class, as for a test with one object
// exempts: static-per-call: it is built once, on failure or in a test
// exempts: static-per-call: code that is not compiled names it
#include <string>
#include <vector>

#define DEFINE_FLAG(name, text) const std::string flag_##name = text
DEFINE_FLAG(output, "where the finished report is written");

__attribute__((section(".boot"))) static int vectors[] = {4, 8, 15, 16, 23, 42};
int vector(int n) { return vectors[n]; }

#define SUITE(name) class name##Suite
SUITE(Primes) {
  const std::vector<int> primes = {2, 3, 5, 7, 11, 13};

public:
  int at(int n) const { return primes[n]; }
};

int weight(int n) {
  std::vector<int> weights = {1, 2, 4, 8, 16};
#ifdef WITH_HEAVY
  weights.push_back(32);
#endif
  return weights[n];
}

int main(int count, char **) {
  const std::vector<int> codes = {0, 64, 65, 66};
  return codes[count];
}
