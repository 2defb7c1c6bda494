// Works out the Cost labels of one function.
#pragma once

#include "checks/program/Cost.h"
#include "checks/program/ParameterTracer.h"
#include "checks/semantic/Loops.h"

namespace stringent {

class CostInference : ParameterTracer {
public:
  CostInference(Function &Code, Facts &Out) : ParameterTracer(Code), Out(Out) {}

  void run();

private:
  Node<Cost> costOf(int Operand) { return Out.node<Cost>(Code.owner(), Operand); }
  std::uint64_t detailOf(const Path &Field) { return Out.identityOf(cast<ValueDecl>(Field.Named)); }
  /// The arguments that are a byte, a cursor or a string, as against a context. For a method that
  /// is given only a position, its object.
  static llvm::SmallVector<const Expr *, 2> textArguments(const Call &Invocation);
  bool returnsMeasure();
  bool remembers();
  void recordDecoding();
  void recordMoves();
  void recordResets();

  // Functions that copy their text, or join it with more.
  void recordJoins();
  void recordCopies(const Call &Copier, bool Joins);
  void recordFormatting();
  llvm::SmallVector<int, 2> parametersCopiedIn(const Expr *Source);
  bool examines(const ParmVarDecl &Text);

  // A wrapper costs what it calls.
  void inherit(const Work &Done, int Operand, Cost Label, std::uint64_t Detail = 0);
  void inheritReads(const Call &Invocation, bool Remembers);
  bool isOptional(const Work &Done, const Guard &Known);
  bool isThereFor(const Work &Done);
  bool keepsGrowing(const Path &Holder, const Work &Done);
  void inheritGrowth(const Call &Invocation);
  void inheritFields(const Call &Invocation);

  void inferFromLoops();
  std::optional<int> stringRead(Loop &Repeat) const;
  bool compares(Loop &Repeat) const;
  bool onlyCounts(Loop &Repeat) const;
  bool tallies(Loop &Repeat) const;
  bool seeksEnd(Loop &Repeat, int String);
  void classify(Loop &Repeat, int String);

  Facts &Out;
  std::optional<bool> Measures;
};

} // namespace stringent
