// about: a result is taken anew in each pass, given back to its own maker, or made from the same moment
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

static const char *framed(const std::string &text) {
  static char line[80];
  std::snprintf(line, sizeof line, "[%s]", text.c_str());
  return line;
}

void showAll(const char *const *names) {
  while (*names) {
    const char *title = framed(*names++);
    std::puts(title);
  }
}

void showAgain(const std::string &name, int times) {
  while (times--) {
    const char *title = (framed(name + "!"));
    std::puts(title);
  }
}

static const char *expanded(const char *path) {
  static char whole[256];
  if (*path != '~')
    return path;
  std::snprintf(whole, sizeof whole, "/home%s", path + 1);
  return whole;
}

static bool exists(const char *path) { return std::strlen(expanded(path)) > 1; }

void load(const char *path) {
  path = expanded(path);
  if (exists(path))
    std::puts(path);
}

void showClock() {
  std::time_t now = std::time(nullptr);
  struct tm record;
  const std::tm *parts = localtime_r(&now, &record);
  std::time_t again = std::time(nullptr);
  std::puts(std::ctime(&again));
  std::printf("%d\n", parts->tm_year);
}
