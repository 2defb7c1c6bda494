#include "checks/program/Program.h"

using namespace llvm;

namespace stringent {

Program::Program(ArrayRef<const Summary *> Summaries, bool Whole)
    : Names(Summaries), Facts(Names), Whole(Whole) {}

Solver &Program::solver(Key Asked) {
  DependsOnRun = DependsOnRun || Facts.isShared(Asked);
  return Facts;
}

bool Program::isWhole() {
  DependsOnRun = true;
  return Whole;
}

CallGraph &Program::calls() {
  DependsOnRun = true;
  return Calls ? *Calls : Calls.emplace(Names);
}

const Linkage &Program::linkage() {
  CallGraph &Graph = calls();
  return Programs ? *Programs : Programs.emplace(Names, Graph);
}

Frequency Program::frequencyOf(Key Function) {
  const Linkage &Linked = linkage();
  return (Runs ? *Runs : Runs.emplace(Names, calls(), Linked, Whole)).of(Function);
}

ArrayRef<StringRef> Program::sourcesSeeing(StringRef File) {
  if (Readers.empty())
    for (const Summary *Parsed : Names.summaries())
      for (const SeenFile &Seen :
           Parsed->Source.empty() ? ArrayRef<SeenFile>() : ArrayRef(Parsed->Files))
        Readers[Seen.Name].push_back(Parsed->Source);
  DependsOnRun = true;
  return Readers[File];
}

const SeenFile *Program::mainFileOf(StringRef Source) const {
  for (const Summary *Parsed : Names.summaries())
    if (const auto Listed = std::ranges::find(Parsed->Files, Source, &SeenFile::Name);
        Parsed->Source == Source && Listed != Parsed->Files.end())
      return &*Listed;
  return nullptr;
}

ArrayRef<const Offer *> Program::offersFor(Node<Retyping> Parameter) {
  if (!Offers) {
    Offers.emplace();
    for (const Summary *Parsed : Names.summaries())
      for (const Offer &Change : Parsed->Offers)
        (*Offers)[Names.resolve(Change.Id)].push_back(&Change);
  }
  const auto Entry = Offers->find(Names.resolve(Parameter.Id));
  return Entry == Offers->end() ? ArrayRef<const Offer *>() : Entry->second;
}

} // namespace stringent
