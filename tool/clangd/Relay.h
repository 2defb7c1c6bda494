// Stands between the editor and clangd, which has no hook for saves and no way to be told that a
// file's findings have changed.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"

#include <functional>
#include <map>
#include <mutex>

namespace stringent {

/// The real path that a file URI stands for.
std::string pathOfUri(llvm::StringRef Uri);

class Relay {
public:
  struct Listeners {
    std::function<void(const std::string &Path)> Saved;
    std::function<void(const std::string &Path)> Closed;
  };

  /// Takes over standard input, and passes it on from a thread that lasts as long as the process.
  void start(Listeners Given);
  /// Has clangd analyse an open file again. Any thread may call it.
  void refresh(const std::string &Path);

private:
  void passOn(int Input);
  void observe(llvm::StringRef Message);
  void send(llvm::StringRef Bytes) const;

  Listeners Notify;
  int Output = -1;
  std::mutex Lock;
  /// The URI and the version of each open file, by its real path.
  std::map<std::string, llvm::json::Object> Open;
};

} // namespace stringent
