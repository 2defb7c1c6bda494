// The project's definitions under some declarations, each once.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

class Inventory {
public:
  explicit Inventory(Unit &U) : U(U) {}

  /// Library declarations cost next to nothing, and a translation unit stands for all in it.
  void add(const Decl *Declared);

  /// Functions, global variables, classes, and the initialisers of fields and parameters.
  std::vector<Function *> Definitions;
  /// Templates as they are written, and code with errors. They yield no finding, but their uses
  /// count.
  std::vector<Function *> Unfinished;
  /// Those in functions too.
  std::vector<const VarDecl *> Statics;

private:
  template <typename Template> bool addTemplate(const Decl *Declared);
  template <typename Partial> void addInstancesOfPartial(const Decl *Declared);
  void addMembers(const DeclContext &Scope);
  void addFunction(const FunctionDecl &Declared);
  void addDefinition(const NamedDecl &Owner);

  Unit &U;
  llvm::DenseSet<const Decl *> Seen;
};

} // namespace stringent
