// about: the function overwrites the buffer from which its argument was copied; a view would see the change
// run: same
#include <cstdio>
#include <iostream>
#include <string>
#include <string_view>
static char status[64] = "idle";
static void announce(std::string_view text) {
  std::snprintf(status, sizeof status, "busy");
  std::cout << text << '\n';
}
int main() {
  announce("the service is starting up");
  std::snprintf(status, sizeof status, "idle");
  announce(status);
}
