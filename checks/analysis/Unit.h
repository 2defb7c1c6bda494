// One translation unit under analysis: what checks may ask of it, and the summary they add to.
#pragma once

#include "checks/analysis/Body.h"
#include "checks/analysis/HiddenCode.h"
#include "checks/program/Questions.h"

#include "llvm/ADT/SetVector.h"

#include <set>

namespace stringent {

class Unit {
public:
  Unit(const Project &Owner, ASTContext &Context, Preprocessor &PP, const HiddenCode &Hidden)
      : Context(Context), Sources(Context.getSourceManager()), PP(PP), Hidden(Hidden),
        Owners(Owner, Sources), Models(Owner.models(), Owners, PP) {
    intern("");
  }

  ASTContext &Context;
  const SourceManager &Sources;
  Preprocessor &PP;
  const HiddenCode &Hidden;
  FileOwners Owners;
  Library Models;
  Summary Out;
  /// The name of the check that is running.
  llvm::StringRef CurrentCheck;
  bool SummariseOnDemand = false;

  /// For freshName.
  struct Names {
    llvm::StringSet<> Taken;
    llvm::StringMap<int> Counts;
    std::map<std::pair<const Stmt *, std::string>, std::string> Given;
  };
  std::map<const Body *, Names> NamesIn;

  const LangOptions &language() const { return Context.getLangOpts(); }
  Kind kindOf(QualType Type) { return Models.kindOf(Type); }

  /// The index of a definition, made on first use.
  const Body &bodyOf(const Decl *Definition);
  /// Null if this file has no usable definition.
  const Body *definitionOf(const Decl *Function);
  /// Makes the body's references to functions and statics known to usesOf().
  void recordUses(const Body &Code);
  using Use = std::pair<const Body *, const Expr *>;
  /// The references to a function or a static of the main file; see isPrivate().
  llvm::ArrayRef<Use> usesOf(const ValueDecl *Declared) const;
  static std::vector<Use> usesOf(const Body &Code, const VarDecl *Local);

  bool isInMainFile(const Decl *Declared) const {
    return Sources.isWrittenInMainFile(Sources.getExpansionLoc(Declared->getLocation()));
  }
  /// Whether only the main file can name it.
  bool isPrivate(const NamedDecl *Declared);
  /// Whether dropped code in its own file mentions its name.
  bool isMentionedUnseen(const NamedDecl *Declared) const;
  /// Whether the token comes from a macro of a library.
  bool isLibraryText(SourceLocation Where) {
    return Owners.isLibrary(Sources.getSpellingLoc(Where));
  }

  Place placeOf(SourceRange Range);
  /// All of an expression; the first token of a statement.
  Place placeOf(const Stmt *S);
  /// The expression as it is written, in quotes and cut to a readable length.
  std::string describe(const Expr *E);

  // The fact graph.
  Key symbolOf(const Decl *Declared);
  /// The same number in every run, for one place in the source.
  std::uint64_t siteOf(const Stmt *S);
  /// Whether the function is summarised only once something asks about it; see takeDemanded().
  bool waitsForDemand(const FunctionDecl *Function) const {
    return SummariseOnDemand || Function->isTemplateInstantiation();
  }
  Key node(Question What, const Decl *Declared, int Index = 0);
  /// A node for one expression of a body.
  Key node(Question What, const Body &Code, const Stmt *S);
  Evidence because(const Place &Where, const llvm::Twine &Text);
  Evidence because(const Stmt *S, const llvm::Twine &Text) { return because(placeOf(S), Text); }
  void fact(Key Node, LabelSet Kinds = 0, std::uint64_t Detail = 0, Evidence Why = {});
  void flow(const Flow &Edge);
  /// Tells other files, and the editor, where it is defined.
  void define(const NamedDecl *Definition);
  const FunctionDecl *takeDemanded() {
    return Demanded.empty() ? nullptr : Demanded.pop_back_val();
  }

private:
  unsigned intern(llvm::StringRef Text);
  Key nameOf(const Decl *Declared);

  llvm::DenseMap<const Decl *, std::unique_ptr<Body>> Bodies;
  llvm::DenseMap<const Decl *, std::vector<Use>> Uses;
  llvm::DenseMap<const Decl *, Key> Symbols;
  llvm::StringMap<unsigned> Texts;
  llvm::DenseSet<std::uint64_t> Emitted;
  llvm::SmallVector<const FunctionDecl *> Demanded;
};

inline std::uint64_t mix(std::uint64_t First, std::uint64_t Second) {
  const std::array<std::uint64_t, 2> Both{First, Second};
  return contentHash({reinterpret_cast<const char *>(Both.data()), sizeof Both});
}

/// Stands for a variable in a label. It goes by name, because files that only declare the variable
/// must arrive at the same number.
inline std::uint64_t detailFor(const NamedDecl *Named) {
  return contentHash(Named->getQualifiedNameAsString());
}

/// A detail of two halves.
inline std::uint64_t halves(std::uint64_t High, std::uint64_t Low) {
  return (High & 0xFFFFFFFF00000000) | Low >> 32;
}

} // namespace stringent
