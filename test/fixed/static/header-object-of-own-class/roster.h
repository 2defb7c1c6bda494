#pragma once

#include <string>
#include <vector>

class Roster {
public:
    void add(const std::string &name) { names_.push_back(name); }
    std::size_t size() const { return names_.size(); }

private:
    std::vector<std::string> names_;
};

inline Roster players;

inline Roster referees;

void enrolDefaults();
