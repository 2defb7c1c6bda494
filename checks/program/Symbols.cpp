#include "checks/program/Symbols.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace stringent {

Symbols::Symbols(ArrayRef<const Summary *> Summaries) : Summaries(Summaries) {
  for (const Summary *File : Summaries)
    for (const Definition &Defined : File->Definitions) {
      auto &Versions = Definitions[Defined.Symbol];
      if (Versions.empty() && Defined.Name != 0)
        Definers[Defined.Name].push_back(Defined.Symbol);
      Versions.push_back({&Defined, File});
    }
}

Key Symbols::resolve(Key Id) const {
  const auto Entry = Definers.find(Id & SymbolMask);
  return Entry != Definers.end() && Entry->second.size() == 1
             ? Entry->second.front() | (Id & ~SymbolMask)
             : Id;
}

ArrayRef<Key> Symbols::rivalsOf(Key Id) const {
  const auto Entry = Definers.find(Id & SymbolMask);
  return Entry != Definers.end() && Entry->second.size() > 1 ? Entry->second : ArrayRef<Key>();
}

ArrayRef<Sourced<Definition>> Symbols::definitionsOf(Key Symbol) const {
  const auto Entry = Definitions.find(resolve(Symbol));
  return Entry == Definitions.end() ? ArrayRef<Sourced<Definition>>() : Entry->second;
}

Flags<Role> Symbols::rolesOf(Key Symbol) const {
  Flags<Role> Roles;
  for (const Sourced<Definition> &Defined : definitionsOf(Symbol))
    Roles |= Defined->Roles;
  return Roles;
}

} // namespace stringent
