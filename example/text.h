#pragma once

#include <cstddef>

const char *characterAt(const char *text, std::size_t index);
