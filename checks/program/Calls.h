// Writes a function's part of the call graph.
#pragma once

#include "checks/program/Facts.h"

#include "llvm/ADT/MapVector.h"

namespace stringent {

/// Stands for all that destroying an object of the class runs.
Key destructionOf(const CXXRecordDecl &Class, Facts &Out);
/// The project's classes whose objects are destroyed with one of this type.
llvm::SmallVector<const CXXRecordDecl *, 1> classesDestroyedWith(Unit &U, QualType Type);
/// The function, closure or parallel region that S is a part of.
Key callerAt(const Function &Code, const Stmt *S, Facts &Out);

/// Gathers one edge for each pair of ends, and for each way of being linked.
class EdgeWriter {
public:
  EdgeWriter(Function &Code, Facts &Out);

  /// Name is that of To, for a note.
  void add(const Stmt *Site, Key To, Flags<Link> What, llvm::function_ref<std::string()> Name,
           Flags<Circumstance> Also = {});
  void add(const Stmt *Site, const NamedDecl *To, Flags<Link> What, Flags<Circumstance> Also = {}) {
    add(Site, Out.symbolOf(To), What, [&] { return quoted(To); }, Also);
  }
  void finish();

private:
  Flags<Circumstance> circumstancesOf(const Stmt *Site, unsigned &Count);
  bool isLocked(const Stmt *Site);

  Function &Code;
  Facts &Out;
  llvm::SmallVector<const Call *, 1> Locks;
  llvm::DenseSet<const Stmt *> AmongThreads;
  llvm::MapVector<std::tuple<Key, Key, LabelBits>, Edge> Edges;
};

/// Whether a library call starts a thread on what it is given.
bool startsThread(const Function &Code, const Call &Invocation);
/// Whether the object must have been built: anything but taking its address or binding a reference.
bool needsValue(const Function &Code, const Expr *Use);
/// Whether a global is initialised at run time, at a moment that other sources cannot count on.
bool isInitialisedInTurn(Unit &U, const VarDecl &Global);

void addStatics(Function &Code, EdgeWriter &Edges, Facts &Out);
void addBindings(Function &Code, Facts &Out);

} // namespace stringent
