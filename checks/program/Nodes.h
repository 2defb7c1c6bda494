// The nodes of the fact graph. A node is a question about a symbol, such as "what does this
// function do with its first parameter?". Its type says which labels can answer it.
#pragma once

#include "checks/semantic/Use.h"
#include "checks/support/Hash.h"

namespace stringent {

/// The high bits stand for a symbol; the low ones say what is asked of it.
using Key = std::uint64_t;
constexpr Key SymbolMask = ~Key{0xFFF};

// Each kind of label starts with Unknown, which a node gets if no file answers for it.
enum class Buffer : std::uint8_t;
enum class Content : std::uint8_t;
enum class Cost : std::uint8_t;
enum class Initial : std::uint8_t;
enum class Making : std::uint8_t;
enum class Module : std::uint8_t;
enum class Naming : std::uint8_t;
enum class Origin : std::uint8_t;
enum class Retyping : std::uint8_t;
enum class Tagging : std::uint8_t;

namespace detail {
template <typename Label, typename... All> constexpr Key positionAmong() {
  Key Position = 0;
  (void)((++Position, std::is_same_v<Label, All>) || ...);
  return Position;
}
} // namespace detail

template <typename Label>
constexpr Key TopicOf = detail::positionAmong<Label, Use, Buffer, Content, Cost, Initial, Making,
                                              Module, Naming, Origin, Retyping, Tagging>();

/// The part of a symbol that a node is about: a parameter by its number, the object as Receiver, or
/// one of these.
namespace part {
constexpr int Result = -2;
/// The statics that a function uses as if they were arguments.
constexpr int Statics = -3;
/// What a container is searched for.
constexpr int Sought = -4;
/// All that callers do with the text that a function returns.
constexpr int UsesOfResult = -5;
/// Later parameters have no nodes.
constexpr int MaxParameters = 56;
/// What a function leaves behind a parameter that is a reference or a pointer.
constexpr int output(int Parameter) { return MaxParameters + Parameter; }
} // namespace part

template <typename Label> struct Node {
  Key Id = 0;

  static constexpr Node of(Key Symbol, int Part = 0) {
    return {(Symbol & SymbolMask) | TopicOf<Label> << 7 | (static_cast<Key>(Part) & 0x7F)};
  }
  static Node named(llvm::StringRef Name) { return of(contentHash(Name)); }

  constexpr Key symbol() const { return Id & SymbolMask; }
  explicit constexpr operator bool() const { return Id != 0; }
  friend constexpr bool operator==(Node, Node) = default;
  void transfer(auto &Stream) { Stream(Id); }
};

/// Whether a function's node is answered by its callers, not by its body.
constexpr bool isFromCallers(Key Id) {
  const Key Topic = (Id & ~SymbolMask) >> 7;
  return (Topic == TopicOf<Origin> || Topic == TopicOf<Content> || Topic == TopicOf<Retyping>) &&
         (Id & 0x7F) < part::MaxParameters;
}

/// A label's detail that has two parts.
struct Halves {
  std::uint32_t High = 0;
  std::uint32_t Low = 0;

  /// From the high bits of two hashes.
  static constexpr Halves of(std::uint64_t First, std::uint64_t Second) {
    return {static_cast<std::uint32_t>(First >> 32), static_cast<std::uint32_t>(Second >> 32)};
  }
  static constexpr Halves from(std::uint64_t Detail) { return of(Detail, Detail << 32); }
  constexpr std::uint64_t detail() const { return std::uint64_t{High} << 32 | Low; }
};

} // namespace stringent
