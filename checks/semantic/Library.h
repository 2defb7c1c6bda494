// Finds the model for a declaration or a type.
#pragma once

#include "checks/models/Model.h"
#include "checks/semantic/Syntax.h"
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
  Lock,
};

inline bool isContainer(Kind What) {
  return What == Kind::Sequence || What == Kind::Map || What == Kind::Set;
}

/// Whether an object of the kind holds its contents itself, and shares them with no other.
inline bool isValue(Kind What) {
  return isContainer(What) || What == Kind::String || What == Kind::Array || What == Kind::Pair ||
         What == Kind::Pattern;
}

class Library {
public:
  Library(const Models &Known, FileOwners &Owners, Preprocessor &PP)
      : Known(Known), Owners(Owners), PP(PP) {}

  const Model &named(llvm::StringRef Name);
  /// The user's models that have been asked for.
  const llvm::StringMap<const Model *> &usersModels() const { return Asked; }
  const Model &nothing() const { return Nothing; }
  /// For a function, a method, or a variable or field that is called.
  const Model &of(const NamedDecl *Callee) { return *entryOf(Callee).Described; }
  const Model &of(const ObjCMessageExpr &Message);
  /// For a class, an Objective-C object pointer or a typedef of a pointer. References are ignored.
  const Model &of(QualType Type) { return *entryOf(Type).Described; }
  Kind kindOf(QualType Type) { return entryOf(Type).Class; }
  /// The library's string class that a class of the project derives from; else the type itself.
  QualType stringBaseOf(QualType Type);

  /// Whether a library declares it, so that it has no summary.
  bool owns(const Decl *Declared);
  /// Whether the project has written code that a library's handling of the type could run: a
  /// constructor, a destructor, an operator or a function to call.
  bool involvesProject(QualType Type);

private:
  struct Entry {
    const Model *Described = nullptr;
    Kind Class = Kind::None;
  };

  Entry entryOf(const NamedDecl *Declared);
  Entry entryOf(QualType Type);
  const Model &lookUp(const NamedDecl *Declared);
  bool isConfigured(llvm::StringRef Condition) const;
  bool isNamesake(const FunctionDecl &Function);

  const Models &Known;
  const Model &Nothing = Known.find("");
  FileOwners &Owners;
  Preprocessor &PP;
  llvm::StringMap<const Model *> Asked;
  llvm::DenseMap<const Decl *, Entry> Entries;
  llvm::DenseMap<const Type *, Entry> OfRecords;
  llvm::DenseMap<const Decl *, bool> Owned;
  llvm::DenseMap<const Decl *, bool> Involved;
};

/// As models spell it: no template arguments, inline namespaces or version suffixes.
std::string modelName(const NamedDecl *Declared);
/// A hash of the parameters of a C++ function, as they are written; or empty.
std::string overloadOf(const NamedDecl *Declared);

} // namespace stringent
