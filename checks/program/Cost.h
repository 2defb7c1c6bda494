// How much of a text a call goes through, by its model or by its body.
#pragma once

#include "checks/program/Facts.h"
#include "checks/semantic/Paths.h"

namespace stringent {

/// The node is for the operand that is, or holds, the text.
enum class Cost : std::uint8_t {
  Unknown,
  /// It reads to the end, only to measure.
  Scans,
  /// It walks as many characters as an argument says. See amountDetail.
  WalksTo,
  /// It counts the characters up to an argument, which is a size or an end.
  CountsTo,
  /// It looks for the end, to add text there. The detail is the Content node of the text.
  Appends,
  /// It copies or shifts all of the text, to make it a little longer or shorter. The same detail.
  Rebuilds,
  /// It returns new text that holds a copy of it.
  Joins,

  /// It copies all of it somewhere, without looking at what it holds.
  Copies,
  // For text and positions that are kept in fields of the operand. The detail stands for the field.
  WalksToField,
  /// It measures the rest from there.
  ScansFromField,
  MovesField,
  /// It gives the field another text, or aims it elsewhere. See fieldDetail.
  ResetsField,
  /// Beside Appends or Rebuilds, for each field on the way to the text. The same detail.
  GrowsWithin,

  /// Beside Rebuilds: it only takes text away.
  Shrinks,
  /// For the statics, beside Appends or Rebuilds. The detail stands for the one that holds the
  /// text.
  GrowsStatic,

  /// For the function's result: it tells the characters of UTF-8 apart.
  Decodes,
};

/// Stands for an argument in the detail of a label; and for the one that says where to start, if
/// any.
constexpr std::uint64_t amountDetail(int Number, std::optional<int> Start = {}) {
  return (Number + 1) | (Start.value_or(-1) + 1) << 8;
}

constexpr std::uint64_t NoField = 1;
/// Stands for the last field on the way to some storage.
std::uint64_t fieldDetail(const Path &Storage, Facts &Out);

/// One way in which a call may go through a text.
struct Work {
  Cost Kind = Cost::Unknown;
  const Stmt *Site = nullptr;
  /// Null for a macro.
  const Call *By = nullptr;
  const Model *Described = nullptr;
  llvm::StringRef Macro;
  /// The text, or the position in it from which the work starts; null for the statics.
  const Expr *Text = nullptr;
  /// The offset or the limit, if it has one.
  const Expr *Amount = nullptr;
  /// For a walk that moves a cursor in place.
  const Expr *Cursor = nullptr;

  /// For a function of the project, the work is done only if its summary has this label.
  struct Claim {
    Node<Cost> Of;
    Cost Label = Cost::Unknown;
    /// Zero for any.
    std::uint64_t Detail = 0;

    void transfer(auto &Stream) { Stream(Of, Label, Detail); }
  };
  Claim If;

  std::string name() const { return By ? By->name() : quoted(Macro); }
};

/// Kind is any up to Rebuilds, or one of those for fields.
llvm::SmallVector<Work, 2> workOf(Function &Code, Facts &Out, const Call &Invocation, Cost Kind);
/// For a statement that a modelled macro makes, such as U8_FWD_N.
std::optional<Work> walkOfMacro(Function &Code, const Stmt *S);

} // namespace stringent
