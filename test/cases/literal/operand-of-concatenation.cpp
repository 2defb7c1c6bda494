// about: a concatenation only reads a named operand, but takes over the buffer of one that is moved
#include <string>
#include <utility>

std::string missing(const std::string &name)
{
    const std::string prefix = "there is no such setting: "; // expect: literal-heap-copy
    return prefix + name;
}

std::string unknown(const std::string &name)
{
    std::string start = "there is no such command: ";
    return std::move(start) + name;
}
