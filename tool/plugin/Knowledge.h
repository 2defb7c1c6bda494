// What a long-lived host knows of a project, read again when its files change.
#pragma once

#include "checks/program/Summary.h"
#include "checks/support/Project.h"

namespace stringent {

struct Knowledge {
  Project Owner;
  /// What the last run left. It is the same object until another run leaves something else.
  std::shared_ptr<const std::vector<Summary>> Saved;
};

/// For the project that a source belongs to. Any thread may call it.
llvm::Expected<Knowledge> knowledgeFor(const std::string &Source, llvm::StringRef BuildDirectory);

/// withDefaultChecks, for a host that has read the .clang-tidy of a source by itself.
std::string withDefaultChecksFor(llvm::StringRef Source, llvm::StringRef Globs);

/// The findings of one source that the configuration shows. Valid is what still holds of Saved.
std::vector<Finding> findingsIn(const Summary &Source, const Project &Owner,
                                std::vector<const Summary *> Valid);

} // namespace stringent
