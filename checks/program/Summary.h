// What the analysis of one file leaves behind: facts about its symbols, its part of the call graph,
// and findings that wait for facts from elsewhere.
#pragma once

#include "checks/core/Finding.h"
#include "checks/program/Nodes.h"
#include "checks/semantic/Effect.h"
#include "checks/support/Archive.h"

namespace stringent {

/// A note in compact form: File and Text index Summary::Texts.
struct Evidence {
  unsigned File = 0;
  unsigned Line = 0;
  unsigned Column = 0;
  unsigned Offset = 0;
  unsigned Length = 0;
  unsigned Text = 0;

  explicit operator bool() const { return File != 0; }
  void transfer(auto &Stream) {
    Stream(File);
    if (File != 0)
      Stream(Line, Column, Offset, Length, Text);
  }
};

/// Flags::bits() of a node's labels. Facts and Program give them their types.
using LabelBits = std::uint32_t;

/// Gives a node labels.
struct Fact {
  Key Id = 0;
  /// None says only that this file answers for the node.
  LabelBits Labels = 0;
  /// Tells labels of one kind apart: which pool, which buffer, which field.
  std::uint64_t Detail = 0;
  Evidence Why;

  void transfer(auto &Stream) { Stream(Id, Labels, Detail, Why); }
};

/// The calls that a flow goes into and comes out of, each as a number for its place; zero for none.
/// What one caller gives a helper does not come back to another.
struct Brackets {
  /// In the place of PassedAt: it goes into a field or a static, where any call may find it.
  static constexpr std::uint32_t Stored = 1;

  std::uint32_t PassedAt = 0;
  std::uint32_t ReturnedAt = 0;

  void transfer(auto &Stream) { Stream(PassedAt, ReturnedAt); }
};

/// Copies labels from one node to another.
struct Flow {
  Key From = 0;
  Key To = 0;
  /// The labels that pass; and, unless it is zero, the detail that they must have.
  LabelBits Only = 0;
  std::uint64_t OnlyDetail = 0;
  /// Each, unless it is zero, replaces the label's own as it passes.
  LabelBits Becomes = 0;
  std::uint64_t Detail = 0;
  /// Unless it is zero, nothing passes until this parameter turns out to be returned.
  Key Gate = 0;
  Evidence Why;
  Brackets Calls;

  void transfer(auto &Stream) {
    Stream(From, To, Only, OnlyDetail, Becomes, Detail, Gate, Why, Calls);
  }
};

/// What a function has to do with another, or with a static.
enum class Link : std::uint8_t {
  Calls,
  /// It calls a function pointer or a virtual method; or such a slot may hold that function.
  Dispatches,
  /// It takes the address, makes the closure, or has a library construct or destroy the class.
  Mentions,
  Spawns,
  /// It is a static, and the destruction of its class runs at exit.
  Destroys,
  Reads,
  /// It uses the static in a way for which that must have been initialised.
  Needs,
  Writes,
  /// It writes the static with what it is given.
  Configures,
  /// It writes the static only if a flag says that nobody has.
  FillsLazily,
  /// It assigns a pointer in the static, or has a library fill it.
  Resets,
  /// It makes an object of the class.
  Builds,
};

constexpr Flags<Link> AnyCall = Link::Calls | Link::Dispatches;

/// What holds at all the places that an Edge stands for; the last two, at any of them.
enum class Circumstance : std::uint8_t {
  Conditional,
  OnFailure,
  /// Only the first call runs it, as for the initialiser of a static.
  Once,
  Locked,
  InLoop,
  /// Threads that the function has started may be running.
  AmongThreads,
};

struct Edge {
  Key From = 0;
  Key To = 0;
  Flags<Link> What;
  Flags<Circumstance> When;
  /// How often one call of From may come to it, unless it is in a loop.
  unsigned Count = 0;
  /// The first and the last place, in the order of From's code.
  unsigned First = 0;
  unsigned Last = 0;
  /// Its text is the name of To.
  Evidence Where;

  void transfer(auto &Stream) { Stream(From, To, What, When, Count, First, Last, Where); }
};

/// A function, or another slot, that a function pointer or a virtual method may stand for.
struct Binding {
  Key Slot = 0;
  Key Target = 0;

  void transfer(auto &Stream) { Stream(Slot, Target); }
};

enum class Role : std::uint8_t {
  Main,
  Test,
  /// A global's initialiser, or a function that runs before main.
  StartsUp,
  /// A global that is initialised at run time.
  Dynamic,
  /// A static whose destructor leaves it unusable.
  Destructible,
  /// And it gives memory back, so that a later use can crash.
  Owning,
  /// A local static.
  OnFirstUse,
  InHeader,
  /// A function that only one source of a program may define.
  Single,
  /// It takes a lock and returns with it.
  Locks,
  /// It waits for a thread to end.
  Waits,
  /// Every call ends in a throw, or ends the program.
  Fails,
};

struct Definition {
  Key Symbol = 0;
  /// What files that only declare it ask about; zero if none can.
  Key Name = 0;
  Flags<Role> Roles;
  /// Those of the function itself, without its callees.
  Flags<Effect> Effects;
  /// Its text is its name. For a function, it has only the file.
  Evidence Where;

  void transfer(auto &Stream) { Stream(Symbol, Name, Roles, Effects, Where); }
};

/// The edits that would give a parameter another type, which a fix in another file may need.
struct Offer {
  Key Id = 0;
  std::vector<Edit> Edits;
  /// The parameters that it is passed on to, which must change with it.
  std::vector<Key> Needs;
  /// Why the change is unsafe, if it is.
  std::string Doubt;

  void transfer(auto &Stream) { Stream(Id, Edits, Needs, Doubt); }
};

/// A part of a verdict that needs the whole program; see Question.h.
struct EncodedQuestion {
  std::uint32_t Type = 0;
  std::string Bytes;

  void transfer(auto &Stream) { Stream(Type, Bytes); }
};

/// A finding that holds if each of its questions agrees.
struct Candidate {
  Finding Draft;
  std::vector<EncodedQuestion> Questions;
  /// Stands for the text of the declaration that holds it; see Summary::Sightings.
  std::uint32_t Sighting = 0;
  /// Tells the instantiations of that text apart.
  unsigned Version = 0;
  /// The line of the code that the check matched, which need not be that of the finding.
  unsigned MatchedLine = 0;

  void transfer(auto &Stream) { Stream(Draft, Questions, Sighting, Version, MatchedLine); }
};

/// Why a check that matched some code reports nothing there.
struct Silence {
  Place Where;
  std::string Check;
  std::string Reason;

  auto operator<=>(const Silence &) const = default;
  void transfer(auto &Stream) { Stream(Where, Check, Reason); }
};

/// The string literals spelled in one file.
struct LiteralCensus {
  std::uint64_t Ascii = 0;
  std::uint64_t Latin1 = 0;
  std::uint64_t Wider = 0;
  std::uint64_t Bytes = 0;
  /// What one byte a character would save on the ASCII and Latin-1 ones.
  std::uint64_t SavableBytes = 0;

  void transfer(auto &Stream) { Stream(Ascii, Latin1, Wider, Bytes, SavableBytes); }
};

/// A file of the project that a parse read.
struct SeenFile {
  std::string Name;
  /// contentHash of the bytes that were parsed.
  std::uint64_t Hash = 0;
  /// Whether findings in it are reported.
  bool Own = false;
  unsigned Size = 0;
  LiteralCensus Literals;

  void transfer(auto &Stream) { Stream(Name, Hash, Own, Size, Literals); }
};

/// A name of the user's models that some code uses.
struct ModelUse {
  std::string Name;
  /// The most that a call of it has.
  unsigned Arguments = 0;

  void transfer(auto &Stream) { Stream(Name, Arguments); }
};

struct Summary {
  /// The main source, by Project::nameOf. Empty for headers analysed on behalf of several sources.
  std::string Source;
  /// Sorted by name, the main source among them. Library headers are left out.
  std::vector<SeenFile> Files;
  std::vector<std::string> Texts;
  std::vector<Definition> Definitions;
  /// Every Finding::Scope that the project's own files have, with and without its Overload; see
  /// scopeKey.
  std::vector<std::uint32_t> Scopes;
  /// One for each declaration that the checks looked at, and for each of its instantiations. A fix
  /// needs the consent of them all.
  std::vector<std::uint32_t> Sightings;
  std::vector<Fact> Facts;
  std::vector<Flow> Flows;
  std::vector<Edge> Edges;
  std::vector<Binding> Bindings;
  std::vector<Offer> Offers;
  std::vector<Candidate> Candidates;
  /// Only for the line that --why-not asks about.
  std::vector<Silence> Silences;
  std::vector<ModelUse> ModelUses;

  Note noteOf(const Evidence &Why) const {
    return {{Texts[Why.File], Why.Line, Why.Column, Why.Offset, Why.Length}, Texts[Why.Text]};
  }
  void transfer(auto &Stream) {
    Stream(Source, Files, Texts, Definitions, Scopes, Sightings, Facts, Flows, Edges, Bindings,
           Offers, Candidates, Silences, ModelUses);
  }
};

inline std::uint32_t scopeKey(llvm::StringRef File, llvm::StringRef Scope,
                              llvm::StringRef Overload = "") {
  return mix(contentHash(File), contentHash(Scope), contentHash(Overload));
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
void transfer(auto &Stream, Fix &F) { Stream(F.Title, F.Doubt, F.Edits); }
void transfer(auto &Stream, Finding &F) {
  Stream(F.Where, F.Check, F.Message, F.Level, F.Notes, F.Remedy, F.Cost.Allocations, F.Cost.Bytes,
         F.Scope, F.Overload, F.Holder.Offset, F.Holder.Length, F.InMacros, F.Cause,
         F.NeedsWholeRun);
}

} // namespace stringent
