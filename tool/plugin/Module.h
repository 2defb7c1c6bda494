// The checks as a clang-tidy module, for the plugin and for the editor server.
#pragma once

#include <cstdint>

namespace stringent {

enum class Host : std::uint8_t {
  /// Unsafe fixes are emitted only on request, because run-clang-tidy applies the fixes of notes.
  ClangTidy,
  /// Unsafe fixes are always offered.
  Editor,
};

/// Adds the module to clang-tidy's registry. Call it once.
void registerModule(Host Where);

} // namespace stringent
