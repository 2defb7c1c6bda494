// about: the table is constant in one instantiation only, and the edit would reach both
// run: same
#include <cstdio>
struct Fixed { static constexpr int base = 10; };
struct Tunable { static inline int base = 10; };
template <class Policy> int delay(int attempt) {
  const int steps[] = {Policy::base, 20, 30, 40, 50, 60, 70, 80, 90, 100, 200, 300, 400, 500, 600, 700, 800}; // may: static-per-call
  return steps[attempt];
}
int main() {
  std::printf("%d %d\n", delay<Fixed>(0), delay<Tunable>(0));
  Tunable::base = 15;
  std::printf("%d %d\n", delay<Fixed>(0), delay<Tunable>(0));
}
