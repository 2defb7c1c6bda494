// about: another argument fills the string; a reference sees that and a view that was made first does not
// run: same
#include <iostream>
#include <string>
#include <string_view>
static int load(std::string &error) {
  error = "the file could not be opened";
  return 2;
}
static void report(std::string_view message, int code) { std::cout << code << ": " << message << '\n'; }
int main() {
  report("starting to load the settings", 0);
  std::string error;
  report(error, load(error));
}
