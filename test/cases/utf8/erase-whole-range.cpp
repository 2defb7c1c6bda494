// about: erase(begin(), end()) empties the string and shifts nothing
#include <string>
struct Scan { std::string attr; bool next(); };
void use(const char *);
void run(Scan *s) {
  while (s->next()) {
    use(s->attr.c_str());
    s->attr.erase(s->attr.begin(), s->attr.end());
  }
}
