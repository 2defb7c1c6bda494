// What the analysis of one file leaves behind: facts about its symbols, and findings that wait for
// facts from elsewhere.
//
// Facts form a graph. A node (Key) is a question about a symbol, such as "what does this function
// do with its first parameter?". Its answer is a set of labels, which a Fact adds to and a Flow
// copies from another node. Program closes the graph over all files.
#pragma once

#include "checks/core/Finding.h"
#include "checks/support/Archive.h"

#include "llvm/ADT/Twine.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace stringent {

/// The hash of a question and its subject; see Questions.h.
using Key = std::uint64_t;
/// A bit for each kind of label. The kinds are listed in Questions.h.
using LabelSet = std::uint32_t;

/// A note in compact form: File and Text index Summary::Texts.
struct Evidence {
  unsigned File = 0;
  unsigned Line = 0;
  unsigned Column = 0;
  unsigned Offset = 0;
  unsigned Length = 0;
  unsigned Text = 0;
};

struct Fact {
  Key Node = 0;
  /// No bit says only that this file answers for the node.
  LabelSet Kind = 0;
  /// Tells labels of one kind apart: which pool, which buffer, which file.
  std::uint64_t Detail = 0;
  Evidence Why;
};

struct Flow {
  Key From = 0;
  Key To = 0;
  /// The kinds of label that pass.
  LabelSet Kinds = 0;
  /// Each, if not zero, replaces the label's own as it passes.
  LabelSet Becomes = 0;
  std::uint64_t Detail = 0;
  /// If not zero, nothing passes until this node has a label of GateKinds.
  Key Gate = 0;
  LabelSet GateKinds = 0;
  Evidence Why;
};

/// A test of one settled node.
struct Condition {
  enum class Test : std::uint8_t {
    Has,
    Lacks,
    /// As Has, and the chain of evidence becomes notes.
    Shows,
  };
  Key Node = 0;
  LabelSet Kinds = 0;
  Test Kind = Test::Has;
};

/// A finding that holds if its conditions do, and if its check's judge agrees.
struct Candidate {
  Finding Draft;
  std::vector<Condition> Holds;
  /// Where one of these fails, the finding has no fix.
  std::vector<Condition> Fixable;
  /// Where one of these fails, the fix is unsafe.
  std::vector<Condition> Safe;
  /// Nodes and numbers for the judge, in an order that the check defines.
  std::vector<std::uint64_t> Subjects;
};

/// The string literals spelled in one file.
struct LiteralCensus {
  std::uint64_t Ascii = 0;
  std::uint64_t Latin1 = 0;
  std::uint64_t Wider = 0;
  std::uint64_t Bytes = 0;
  /// What one byte a character would save on the ASCII and Latin-1 ones.
  std::uint64_t SavableBytes = 0;
};

/// A file of the project that a parse read.
struct SeenFile {
  std::string Name;
  /// contentHash of the bytes that were parsed.
  std::uint64_t Hash = 0;
  /// Whether findings in it are reported.
  bool Own = false;
  LiteralCensus Literals;
};

/// An exported name that a file defines. Files that only declare it ask about Name.
struct Definition {
  Key Name = 0;
  Key Symbol = 0;
};

/// A function whose body is in a header. Header indexes Summary::Texts.
struct HeaderFunction {
  Key Symbol = 0;
  unsigned Header = 0;
};

struct Summary {
  /// The main source, by Project::nameOf. Empty for headers analysed on behalf of several sources.
  std::string Source;
  /// Sorted by name, the main source among them. Library headers are left out.
  std::vector<SeenFile> Files;
  std::vector<std::string> Texts;
  std::vector<Definition> Definitions;
  std::vector<HeaderFunction> HeaderFunctions;
  /// Every Finding::Scope that the project's own files have; see scopeKey.
  std::vector<std::uint32_t> Scopes;
  std::vector<Fact> Facts;
  std::vector<Flow> Flows;
  std::vector<Candidate> Candidates;
};

inline std::uint32_t scopeKey(llvm::StringRef File, llvm::StringRef Scope) {
  return contentHash((File + "\n" + Scope).str());
}

/// Whether both describe the same source, or the same headers.
inline bool isSameSubject(const Summary &A, const Summary &B) {
  return A.Source == B.Source &&
         (!A.Source.empty() ||
          std::ranges::equal(A.Files, B.Files, {}, &SeenFile::Name, &SeenFile::Name));
}

void transfer(auto &Stream, Place &P) { Stream(P.File, P.Line, P.Column, P.Offset, P.Length); }
void transfer(auto &Stream, Note &N) { Stream(N.Where, N.Message); }
void transfer(auto &Stream, Edit &E) { Stream(E.File, E.Offset, E.Length, E.Text); }
void transfer(auto &Stream, Fix &F) { Stream(F.Title, F.Safe, F.Edits); }
void transfer(auto &Stream, Finding &F) {
  Stream(F.Where, F.Check, F.Message, F.Level, F.Notes, F.Remedy, F.Cost.Allocations, F.Cost.Bytes,
         F.Scope, F.Holder.Offset, F.Holder.Length);
}
void transfer(auto &Stream, Evidence &E) {
  Stream(E.File, E.Line, E.Column, E.Offset, E.Length, E.Text);
}
void transfer(auto &Stream, Definition &D) { Stream(D.Name, D.Symbol); }
void transfer(auto &Stream, HeaderFunction &H) { Stream(H.Symbol, H.Header); }
void transfer(auto &Stream, Fact &F) { Stream(F.Node, F.Kind, F.Detail, F.Why); }
void transfer(auto &Stream, Flow &F) {
  Stream(F.From, F.To, F.Kinds, F.Becomes, F.Detail, F.Gate, F.GateKinds, F.Why);
}
void transfer(auto &Stream, Condition &C) { Stream(C.Node, C.Kinds, C.Kind); }
void transfer(auto &Stream, Candidate &C) {
  Stream(C.Draft, C.Holds, C.Fixable, C.Safe, C.Subjects);
}
void transfer(auto &Stream, LiteralCensus &C) {
  Stream(C.Ascii, C.Latin1, C.Wider, C.Bytes, C.SavableBytes);
}
void transfer(auto &Stream, SeenFile &F) { Stream(F.Name, F.Hash, F.Own, F.Literals); }
void transfer(auto &Stream, Summary &S) {
  Stream(S.Source, S.Files, S.Texts, S.Definitions, S.HeaderFunctions, S.Scopes, S.Facts, S.Flows,
         S.Candidates);
}

} // namespace stringent
