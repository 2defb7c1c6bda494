// What a check consists of. It drafts findings from one file; the whole-program step settles them.
#pragma once

#include "checks/program/Summary.h"

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class CXXRecordDecl;
class VarDecl;
} // namespace clang

namespace stringent {

class Body;
class Program;
class Unit;

struct Check {
  /// Called for each function and each initialiser outside a function.
  void (*OnBody)(Unit &, const Body &) = nullptr;
  /// Called for each definition of a variable with static storage, in functions too.
  void (*OnStatic)(Unit &, const clang::VarDecl &) = nullptr;
  void (*OnClass)(Unit &, const clang::CXXRecordDecl &) = nullptr;
  /// For a verdict that conditions cannot express. It is given the drafts that have Subjects, and
  /// may complete them.
  bool (*Judge)(Program &, llvm::ArrayRef<std::uint64_t> Subjects, Finding &) = nullptr;
};

} // namespace stringent
