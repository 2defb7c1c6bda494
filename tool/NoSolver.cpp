// clang-tidy's libraries refer to the static analyser's solver, which nothing here runs. With these
// definitions the linker leaves out LLVM's, and so Z3.
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"

llvm::SMTSolverRef llvm::CreateZ3Solver() { report_fatal_error("stringent has no solver"); }
void llvm::SMTSort::dump() const {}
void llvm::SMTExpr::dump() const {}
void llvm::SMTSolver::dump() const {}
void llvm::SMTSolverStatistics::dump() const {}
