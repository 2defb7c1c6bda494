// The analyses that record facts for the checks and for other files.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

// What a body does to things outside it. These run on every body.
void recordObjectUses(Unit &U, const Body &Code);
void recordOrigins(Unit &U, const Body &Code);
void recordInitialValues(Unit &U, const Body &Code);
void recordAccesses(Unit &U, const Body &Code);

// What a call to a function means. Some functions get these only once something asks.
void summariseParameters(Unit &U, const Body &Code);
void summariseCost(Unit &U, const Body &Code);
void summariseDuplication(Unit &U, const Body &Code);
void summariseEffects(Unit &U, const Body &Code);

} // namespace stringent
