// about: the text is reached through a member pointer that another method points at a new object on each pass
// exempts: utf8-copy-in-loop: another call starts the text afresh
#include <list>
#include <string>
struct Item { std::string note; };
struct Book {
  std::list<Item> items;
  Item *current = nullptr;
  void open() { items.push_back(Item()); current = &items.back(); }
  void remark(const std::string &s) { current->note = current->note + "," + s; }
};
void fill(Book *b, const std::list<std::string> &in) {
  for (const std::string &s : in) {
    b->open();
    b->remark(s);
  }
}
