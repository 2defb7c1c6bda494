// A loop that measures all the rest of a string from a cursor that it moves.
#pragma once

#include "checks/utf8/Quadratic.h"

namespace stringent {

/// Returns whether it has reported the scan.
bool judgeTail(const Work &Scan, Loop &Repeat, Suspect &Case);

} // namespace stringent
