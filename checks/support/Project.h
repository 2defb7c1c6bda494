// The project under analysis: its root, its stringent.yaml, and which files are its own.
#pragma once

#include "checks/core/Finding.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <memory>

namespace stringent {

class Models;
struct ModelEntry;

enum class Ownership : std::uint8_t {
  /// Outside the root. Known through models only; no verdict needs its function bodies. A system
  /// header counts as this wherever it lies, and a main source never does.
  Library,
  /// Under the root, but excluded, generated or in a submodule: summarised, never reported on.
  Foreign,
  Own,
};

/// Why a file is, or is not, the project's own.
enum class Standing : std::uint8_t { Own, Excluded, Generated, Submodule, Outside };

/// What the stringent.yaml files on the way to a file say of it.
struct FileSettings {
  std::optional<Impact> MinImpact;
  std::vector<std::string> ExtraArgs;
  std::vector<std::string> RemoveArgs;
};

/// Immutable once found, so threads may share it.
class Project {
public:
  /// Root is absolute and real, and so is Generated: a build directory that no file in it gives
  /// away. Fails, with the file, line and cause, on a bad stringent.yaml.
  static llvm::Expected<Project> at(llvm::StringRef Root, llvm::StringRef Generated = {});

  llvm::StringRef root() const { return Root; }
  llvm::StringRef generated() const { return Generated; }
  /// The name that findings and summaries use for a real path. It is the same in every checkout.
  std::string nameOf(llvm::StringRef RealPath) const;
  /// The absolute path for a name.
  std::string pathOf(llvm::StringRef Name) const;
  Standing standing(llvm::StringRef RealPath) const;
  Ownership ownership(llvm::StringRef RealPath) const;

  const FileSettings &settingsFor(llvm::StringRef Name) const;
  /// The project with the models that nested configurations add for a source.
  Project forSource(llvm::StringRef Name) const;

  // A nested stringent.yaml is read when a file below it is first asked about. These speak of
  // those that have been.

  /// The first mistake in one of them.
  llvm::Error mistakeInSettings() const;
  using SettingVisitor =
      llvm::function_ref<void(llvm::StringRef Configuration, llvm::StringRef Glob)>;
  /// Visits each `exclude` glob that matches none of these files.
  void forEachIdleExclusion(llvm::ArrayRef<std::string> Names, SettingVisitor Visit) const;
  void forEachModel(
      llvm::function_ref<void(llvm::StringRef Configuration, const ModelEntry &)> Visit) const;

  /// The built-in models are read on first use, so a run that parses nothing never pays for them.
  const Models &models() const;
  /// Changes when stringent.yaml changes what a parse yields. The same in every checkout.
  std::uint64_t settingsDigest() const;

private:
  struct Scope;
  struct Directory;
  struct Directories;

  llvm::Expected<const Scope *> readScope(llvm::StringRef Name, const Scope *Outer) const;
  Directory judgeDirectory(llvm::StringRef Name) const;
  Directory directoryOf(llvm::StringRef Name) const;

  std::string Root;
  std::string Generated;
  /// Whether the configuration or git says that this is the root.
  bool Marked = false;
  std::shared_ptr<Directories> Judged;
  /// The one whose models are used.
  const Scope *Modelled = nullptr;
};

} // namespace stringent
