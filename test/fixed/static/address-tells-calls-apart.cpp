// about: the table's address is a key, and mutual recursion makes several at once
// run: same
#include <cstdio>
#include <set>
static std::set<const void *> live;
static int descend(int n);
static int hop(int n) { return descend(n); }
static int descend(int n) {
  static const int frame[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17};
  live.insert(frame);
  const int depth = n ? hop(n - 1) : static_cast<int>(live.size());
  live.erase(frame);
  return depth;
}
int main() { std::printf("%d\n", descend(3)); }
