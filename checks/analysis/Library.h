// Finds the model for a declaration or a type.
#pragma once

#include "checks/analysis/Syntax.h"
#include "checks/models/Model.h"
#include "checks/support/FileOwners.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace stringent {

/// The values of a model's `class`.
enum class Kind : std::uint8_t {
  None,
  String,
  View,
  Sequence,
  Array,
  Map,
  Set,
  Pair,
  Pattern,
  Owner,
  Stream,
  Handle,
  Object,
  MutableHandle,
};

inline bool isContainer(Kind What) {
  return What == Kind::Sequence || What == Kind::Map || What == Kind::Set;
}

class Library {
public:
  Library(const Models &Known, FileOwners &Owners, Preprocessor &PP)
      : Known(Known), Owners(Owners), PP(PP) {}

  const Model &named(llvm::StringRef Name) const { return Known.find(Name); }
  /// For a function, a method, or a variable or field that is called.
  const Model &of(const NamedDecl *Callee);
  const Model &of(const ObjCMessageExpr &Message);
  /// For a class, an Objective-C object pointer or a typedef of a pointer. References are ignored.
  const Model &of(QualType Type);
  Kind kindOf(QualType Type);
  /// Whether a library declares it, so that it has no summary.
  bool owns(const Decl *Declared);

private:
  const Model &lookUp(const NamedDecl *Declared);

  const Models &Known;
  FileOwners &Owners;
  Preprocessor &PP;
  llvm::DenseMap<const Decl *, const Model *> Cached;
};

/// As models spell it: no template arguments, inline namespaces or version suffixes.
std::string modelName(const NamedDecl *Declared);

} // namespace stringent
