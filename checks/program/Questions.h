// The nodes of the fact graph, and the labels that answer them.
#pragma once

#include "checks/program/Summary.h"
#include "checks/support/Archive.h"

namespace stringent {

enum class Question : std::uint8_t {
  /// What is done to a variable or a field, or to what a parameter refers to? See `use`.
  Use,
  /// Where do the strings in a variable, field, parameter or result come from? See `origin`.
  Origin,
  /// Where do the keys come from that a container is searched for? See `origin`.
  Sought,
  /// How much of a string parameter does a call read? See `cost`.
  Cost,
  /// Does a function look at the structure of UTF-8? Yes.
  Decodes,
  /// Does a function return a heap copy of a parameter? Yes.
  Duplicates,
  /// Which static buffer does a function return? Yes, with the buffer.
  Buffer,
  /// What does a function, or anything that it calls, do to static storage? See `effect`.
  Effects,
  /// Is a global initialised at run time? Yes, with its file.
  Dynamic,
  /// What does a field hold once it is constructed? Yes, with the constant; or Unknown.
  Initial,
  /// Which sources use a header's variable? Yes, with the source.
  Users,
  /// Who touches a static or a field? See `access`.
  Access,
  /// Is a name mentioned in code that the compiler dropped? Yes.
  Hidden,
  /// Does a directory hold a module that can be unloaded? Yes.
  Unloadable,
  /// Something about the run or the program: see the nodes below. Yes.
  Program,
};

/// Any node gets this from a node that no file answers for.
constexpr LabelSet Unknown = 1U << 0;
constexpr LabelSet Yes = 1U << 1;
constexpr LabelSet AnyLabel = ~0U;

namespace use {
constexpr LabelSet Used = 1U << 1;
constexpr LabelSet Written = 1U << 2;
constexpr LabelSet Freed = 1U << 3;
/// Its address outlives the use.
constexpr LabelSet Kept = 1U << 4;
/// Kept in static storage. The detail is the variable.
constexpr LabelSet Stashed = 1U << 5;
constexpr LabelSet Returned = 1U << 6;
/// A string object is copied into something that is not a local variable.
constexpr LabelSet Copied = 1U << 7;
/// A map is read with the operator that adds missing keys.
constexpr LabelSet Inserted = 1U << 8;
/// It is reached through a path that is not const, although nothing writes there.
constexpr LabelSet Mutable = 1U << 9;
/// Its address is needed for more than indexing.
constexpr LabelSet Addressed = 1U << 10;
/// Its address is compared, or its size taken.
constexpr LabelSet Identified = 1U << 11;
/// All that a value which is only read must lack.
constexpr LabelSet Escapes = Unknown | Written | Freed | Kept | Stashed | Returned | Copied;
} // namespace use

namespace origin {
/// The detail's high half stands for the text, its low half for the place.
constexpr LabelSet Literal = 1U << 1;
constexpr LabelSet Buffer = 1U << 2;
/// Text just allocated. The detail is the call.
constexpr LabelSet New = 1U << 3;
/// New text that has since been put in a field or a global.
constexpr LabelSet Stored = 1U << 4;
/// The characters of a string object.
constexpr LabelSet Characters = 1U << 5;
constexpr LabelSet External = 1U << 6;
/// A name that the implementation need not keep in one place.
constexpr LabelSet Unpooled = 1U << 7;
/// The detail's high half stands for the kind of pool, its low half for the object, if known.
constexpr LabelSet Pool = 1U << 8;
/// From the pool that a function was called on.
constexpr LabelSet OwnPool = 1U << 9;
constexpr LabelSet Position = 1U << 10;
/// One named object, or an entry of one constant table.
constexpr LabelSet Tag = 1U << 11;
/// A header's constant. The detail's high half stands for it, its low half for the source.
constexpr LabelSet PerSource = 1U << 12;
/// Allocated memory that need not hold text.
constexpr LabelSet Memory = 1U << 13;
/// Text that certainly went through no pool, and is not constant.
constexpr LabelSet Raw = Buffer | New | Stored | Characters | External;
} // namespace origin

namespace cost {
constexpr int MaxArguments = 12;
/// It reads to the end.
constexpr LabelSet Scans = 1U << 1;
/// It walks as many characters as that argument says.
constexpr LabelSet walksTo(int Argument) { return 1U << (2 + Argument); }
/// It counts characters up to that argument, a size or an end.
constexpr LabelSet scansTo(int Argument) { return 1U << (2 + MaxArguments + Argument); }
} // namespace cost

namespace effect {
/// The detail is the buffer.
constexpr LabelSet Overwrites = 1U << 1;
/// It uses a global that is initialised at run time. The detail is that global's file.
constexpr LabelSet Needs = 1U << 2;
/// It assigns a static pointer. The detail is the variable.
constexpr LabelSet Resets = 1U << 3;
} // namespace effect

namespace access {
constexpr LabelSet ReadByMethod = 1U << 1;
constexpr LabelSet WrittenByDestructor = 1U << 2;
/// A string field is used other than by being set from a parameter and compared with one.
constexpr LabelSet MoreThanATag = 1U << 3;
/// A method sets it from a parameter.
constexpr LabelSet SetByCaller = 1U << 4;
} // namespace access

/// A key's high bits are its symbol; the low ones say what is asked of it.
constexpr Key SymbolMask = ~Key{0xFFF};
/// The index that stands for a function's result, as parameters' numbers stand for them.
constexpr int Result = -2;

constexpr Key nodeOf(Question What, Key Symbol, int Index = 0) {
  return (Symbol & SymbolMask) | Key{static_cast<std::uint8_t>(What)} << 7 |
         (static_cast<Key>(Index) & 0x7F);
}

/// Whether a function's node is answered by its callers, not by its body.
constexpr bool isFromCallers(Key Node) {
  return (Node & ~Key{0x7F}) == nodeOf(Question::Origin, Node) &&
         Node != nodeOf(Question::Origin, Node, Result);
}

inline Key nodeNamed(Question What, llvm::StringRef Name) {
  return nodeOf(What, contentHash(Name));
}

/// Has Unknown unless every source of the program was analysed.
constexpr Key PartialRun = nodeOf(Question::Program, 0, 1);
/// Has Yes if a source defines main.
constexpr Key EntryPoint = nodeOf(Question::Program, 0, 2);
/// It reaches the effects of each function that leads to a call whose target is not known.
constexpr Key IndirectCalls = nodeOf(Question::Program, 0, 4);
/// Has Yes if any module can be unloaded.
constexpr Key UnloadableCode = nodeOf(Question::Program, 0, 3);

} // namespace stringent
