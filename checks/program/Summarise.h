// What is recorded of each function and declaration, for the checks and for other files.
#pragma once

#include "checks/program/Facts.h"

namespace stringent {

// What a function does to its parameters, to statics and to fields. Also for a template as it is
// written, and for code with errors.
void summariseUses(Function &Code, Facts &Out);

void summariseBuffers(Function &Code, Facts &Out);
void summariseCalls(Function &Code, Facts &Out);
void summariseContents(Function &Code, Facts &Out);
void summariseCost(Function &Code, Facts &Out);
void summariseInitialValues(Function &Code, Facts &Out);
void summariseMaking(Function &Code, Facts &Out);
void summariseModules(Function &Code, Facts &Out);
void summariseOrigins(Function &Code, Facts &Out);
void summariseTags(Function &Code, Facts &Out);
void summariseViews(Function &Code, Facts &Out);

void summariseStatic(const VarDecl &Static, Facts &Out);
void summariseClass(const CXXRecordDecl &Class, Facts &Out);
void summariseHiddenNames(Facts &Out);

} // namespace stringent
