// One parse in a worker: of a source, or of a layer that then hosts further parses.
#pragma once

#include "tool/engine/Cache.h"
#include "tool/engine/Channel.h"
#include "tool/engine/Compiler.h"
#include "tool/engine/layers/Layer.h"

namespace stringent {

struct ParseRequest {
  enum class Kind : std::uint8_t { Source, FullSource, Layer, Opening };
  Kind What = Kind::Source;
  /// An index into the run's commands.
  std::size_t Command = 0;
  /// For a layer: its lines.
  std::vector<std::string> Directives;
  /// For a source: what it is to parse although its layers have.
  std::vector<PassageId> ParseAgain;
  /// As Layer::MoreFlags.
  std::vector<std::string> MoreFlags;
};

struct Lap {
  std::string Name;
  std::uint64_t Nanoseconds = 0;
};

struct Parsed {
  bool Succeeded = false;
  std::string Errors;
  std::vector<Complaint> Complaints;
  Analysed Result;
  std::vector<Lap> Laps;
  /// The depth of the lowest layer that does not fit, from 1; zero if that is not the trouble.
  unsigned Misfit = 0;
  /// The lines of the first layer that led to the misfit; or those of this layer that led to
  /// errors.
  std::vector<unsigned> Lines;
  /// The layers might fit if the source parsed this itself.
  std::optional<PassageId> ParseAgain;
};

void transfer(auto &Stream, ParseRequest &R) {
  Stream(R.What, R.Command, R.Directives, R.ParseAgain, R.MoreFlags);
}
void transfer(auto &Stream, Lap &L) { Stream(L.Name, L.Nanoseconds); }
void transfer(auto &Stream, Parsed &P) {
  Stream(P.Succeeded, P.Errors, P.Complaints, P.Result, P.Laps, P.Misfit, P.Lines, P.ParseAgain);
}

/// What a worker keeps from one parse to the next.
struct ParseSetting {
  const Project &Owner;
  llvm::ArrayRef<Command> Commands;
  const EngineOptions &Options;
  Compiler Clang;
};

/// A layer that succeeds, and whatever is parsed on it, answers through Link and does not return.
Parsed parse(ParseSetting &Setting, Channel &Link, ParseRequest Request);

} // namespace stringent
