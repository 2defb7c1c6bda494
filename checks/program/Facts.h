// Names the symbols of one translation unit, and writes what is learnt of them to its summary.
#pragma once

#include "checks/program/Summary.h"
#include "checks/semantic/Function.h"

namespace stringent {

/// How labels pass from a node with labels In to one with labels Out.
template <typename In, typename Out> struct Crossing {
  Flags<In> Only = Flags<In>::all();
  /// If not zero, the detail that they must have.
  std::uint64_t OnlyDetail = 0;
  /// Each, if set, replaces the label's own.
  Flags<Out> Becomes;
  std::uint64_t Detail = 0;
  /// If set, nothing passes until this parameter turns out to be returned.
  Node<Use> Gate;
  Evidence Why;
  Brackets Calls;
};

class Facts {
public:
  Facts(Unit &U, Summary &Out);

  Unit &unit() const { return U; }
  Summary &summary() const { return Out; }
  /// Says whose code the next questions come from.
  void enter(const Decl *Owner) { InHeader = !U.isInMainFile(Owner); }

  Key symbolOf(const Decl *Declared);
  /// What files that only declare it call it.
  Key nameOf(const Decl *Declared);
  /// Stands for a static or a field in a label: the same in every file, with no resolution.
  Key identityOf(const ValueDecl *Declared);
  /// Stands for whatever is called through a function pointer or a virtual method.
  Key slotOf(const NamedDecl *Holder);
  /// The function, or the slot, that a call of the project's goes to.
  Key calleeOf(Function &Code, const Call &Invocation);
  /// The same number in every run, for one place in the source.
  std::uint64_t siteOf(const Stmt *S);
  /// Stands for the call in Brackets.
  std::uint32_t bracketOf(const Function &Code, const Call &Invocation);

  template <typename L> Node<L> node(const Decl *Declared, int Part = 0) {
    return Node<L>::of(symbolOf(Declared), Part);
  }
  /// For an operand of a call of the project's, or for its result.
  template <typename L> Node<L> node(Function &Code, const Call &Invocation, int Part) {
    return Node<L>::of(calleeOf(Code, Invocation), Part);
  }
  /// For one expression.
  template <typename L> Node<L> node(const Function &Code, const Stmt *S) {
    // With the size too, since the same function may be compiled with different macros.
    return Node<L>::of(
        mix(symbolOf(Code.owner()), Code.nodes().size(), Code.indexOf(S).value_or(0)));
  }
  /// For what callers give a function, a method or a closure.
  template <typename L> Node<L> parameter(const ParmVarDecl &Declared) {
    return node<L>(
        cast<Decl>(Declared.getDeclContext()),
        std::min(static_cast<int>(Declared.getFunctionScopeIndex()), part::MaxParameters - 1));
  }

  Evidence because(const Place &Where, const llvm::Twine &Text);
  Evidence because(const Stmt *S, const llvm::Twine &Text) { return because(U.placeOf(S), Text); }
  unsigned intern(llvm::StringRef Text);

  template <typename L>
  void add(Node<L> To, std::type_identity_t<Flags<L>> Labels = {}, std::uint64_t Detail = 0,
           Evidence Why = {}) {
    add(Fact{To.Id, Labels.bits(), Detail, Why});
  }
  template <typename In, typename To>
  void flow(Node<In> From, Node<To> Into, std::type_identity_t<Crossing<In, To>> How = {}) {
    assert((std::is_same_v<In, To> || !How.Becomes.empty()) && "labels must change their type");
    add(Flow{From.Id, Into.Id, How.Only.bits(), How.OnlyDetail, How.Becomes.bits(), How.Detail,
             How.Gate.Id, How.Why, How.Calls});
  }
  /// Tells other files where it is defined.
  void define(const Decl *Declared, Flags<Role> Roles, Flags<Effect> Effects = {});

  /// Call once all functions of the unit have been summarised.
  void close() { Closed = true; }
  /// Whether the node certainly gets none of these labels, because this unit defines the function
  /// and has said nothing that could give them. A finding that needs one is not worth drafting.
  template <typename L> bool rulesOut(Node<L> Asked, std::type_identity_t<Flags<L>> Labels) const {
    return Closed && Defined.contains(Asked.symbol()) &&
           (Possible.lookup(Asked.Id) & Labels.bits()) == 0;
  }

private:
  void add(const Fact &Known);
  void add(const Flow &Passing);
  Key symbolOfDefinition(const Decl *Declared);

  Unit &U;
  Summary &Out;
  bool InHeader = false;
  bool Closed = false;
  llvm::DenseMap<const Decl *, Key> Names;
  llvm::DenseMap<const Decl *, Key> Symbols;
  llvm::StringMap<unsigned> Texts;
  llvm::DenseSet<std::uint64_t> Emitted;
  llvm::DenseSet<Key> Defined;
  llvm::DenseMap<Key, LabelBits> Possible;
};

} // namespace stringent
