#include "audit.h"
#include <iostream>
#include <vector>

static std::vector<std::string> notices;

void audit(int user, std::string_view action) {
    if (!action.empty())
        std::cout << "user " << user << ": " << action << '\n';
}

void remember(const std::string &notice) { notices.push_back(notice); }

std::size_t noticesKept() { return notices.size(); }
