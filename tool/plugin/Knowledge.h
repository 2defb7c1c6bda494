// What a long-lived host knows of a project, read again when its files change.
#pragma once

#include "checks/program/Summary.h"
#include "checks/support/Project.h"

namespace stringent {

struct Knowledge {
  Project Owner;
  /// What `stringent infer` saved.
  std::shared_ptr<const std::vector<Summary>> Saved;
};

/// For the project that a source belongs to. Any thread may call it.
llvm::Expected<Knowledge> knowledgeFor(const std::string &Source, llvm::StringRef BuildDirectory);

} // namespace stringent
