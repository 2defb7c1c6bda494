// about: std::accumulate copies the text so far for each element, unless the step appends in place
#include <numeric>
#include <string>
#include <vector>

std::string glued(const std::vector<std::string> &parts) {
  return std::accumulate(parts.begin(), parts.end(), std::string()); // expect: utf8-copy-in-loop
}

std::string listed(const std::vector<std::string> &parts) {
  return std::accumulate(parts.begin(), parts.end(), std::string(), // expect: utf8-copy-in-loop
                         [](const std::string &all, const std::string &part) { return all + "," + part; });
}

std::size_t total(const std::vector<std::string> &parts) {
  return std::accumulate(parts.begin(), parts.end(), std::size_t(),
                         [](std::size_t sum, const std::string &part) { return sum + part.size(); });
}
