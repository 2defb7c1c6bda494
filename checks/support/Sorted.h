// Vectors that serve as sets.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace stringent {

/// Sorts by a key, and keeps one item for each.
template <typename T, typename Key = std::identity>
void sortUnique(std::vector<T> &Items, Key By = {}) {
  std::ranges::sort(Items, {}, By);
  Items.erase(std::ranges::unique(Items, {}, By).begin(), Items.end());
}

} // namespace stringent
