// One parse in a worker: of a source, or of a layer.
#pragma once

#include "tool/engine/Compiler.h"
#include "tool/engine/LayerGuard.h"

#include <list>

namespace stringent {

struct Lap {
  std::string Name;
  std::uint64_t Nanoseconds = 0;
};

struct Parsed {
  bool Succeeded = false;
  std::string Errors;
  std::vector<Complaint> Complaints;
  Analysed Result;
  /// The Layer::Path of the layer that fitted, or empty.
  std::string Base;
  std::vector<Lap> Laps;
  /// If not empty, the source waits for a layer without these directives.
  std::vector<std::string> Culprits;

  // For a layer only.
  std::string Source;
  std::string Compiled;
  LayerContents Contents;
};

void transfer(auto &Stream, Lap &L) { Stream(L.Name, L.Nanoseconds); }
void transfer(auto &Stream, Parsed &P) {
  Stream(P.Succeeded, P.Errors, P.Complaints, P.Result, P.Base, P.Laps, P.Culprits, P.Source,
         P.Compiled, P.Contents);
}

class Parser {
public:
  Parser(const Project &Owner, const EngineOptions &Options);

  /// Tries Top, then the layers below it, then none. Errors come from a full parse. With MayWait,
  /// it stops short of parsing alone if another layer might fit.
  Parsed parse(const Command &How, const Layer *Top, bool MayWait);
  /// Leaves out the headers that do not compile.
  Parsed build(const Layer &Planned);

private:
  struct Attempt;
  void attempt(Attempt &One, const Command &How, llvm::StringRef File);

  const Project &Owner;
  const EngineOptions &Options;
  Compiler Clang;
  GuardLessons Lessons{Vocabulary(Clang.files()), {}};
  std::list<std::string> LayerSources;
};

} // namespace stringent
