// about: a constructor empties a basket that holds nothing yet, so the loop that touches the other source's global never runs
#include "basket.h"

#include <cstdio>

Basket basket;
std::size_t sign_width = shop_name.size(); // expect: static-init-order

int main() {
  basket.add("tea");
  basket.empty();
  std::printf("%zu %zu\n", returned_items.size(), sign_width);
}
