#include <cstdlib>
#include <string>
#include <vector>

std::vector<std::string> names;
std::string home = std::getenv("HOME");
