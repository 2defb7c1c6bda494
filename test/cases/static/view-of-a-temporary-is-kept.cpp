// about: a static keeps the data of a view, and the string behind that is a temporary
#include <stdio.h>
#include <string>
#include <string_view>
static const char *g_theme = "";

void setTheme(std::string_view t) {
    g_theme = t.data();
}

void night(const std::string &base) {
    setTheme(base + "-dark"); // expect: static-stack-pointer
}

void paint() {
    puts(g_theme);
}
