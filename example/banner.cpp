// Prints a title with a rule under it. It has a fault of each of four kinds.

#include "text.h"

#include <iostream>
#include <string>

static std::size_t countSpaces(const char *title) {
  std::size_t spaces = 0;
  for (std::size_t i = 0; *characterAt(title, i) != '\0'; ++i)
    spaces += title[i] == ' ';
  return spaces;
}

static void printRule(std::size_t width) {
  static const std::string rule(width, '-');
  std::cout << rule << '\n';
}

static void printUsage() {
  const std::string usage = "usage: banner TITLE... | --help";
  std::cout << usage << '\n';
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    if (argv[i] == "--help") {
      printUsage();
      return 0;
    }
    std::cout << argv[i] << '\n';
    printRule(countSpaces(argv[i]) + 10);
  }
}
