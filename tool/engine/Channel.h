// The connection between a worker and the process that hands out the jobs.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace stringent {

/// One end of a connection, which carries whole messages.
class Channel {
public:
  /// Nothing if the system has no room for another.
  static std::optional<std::pair<Channel, Channel>> open();
  explicit Channel(int Socket = -1) : Socket(Socket) {}
  Channel(Channel &&Other) noexcept : Socket(std::exchange(Other.Socket, -1)) {}
  Channel &operator=(Channel &&Other) noexcept;
  ~Channel();

  int descriptor() const { return Socket; }
  bool send(llvm::StringRef Message) const;
  /// Nothing once the other end has gone.
  std::optional<std::string> receive() const;
  /// Hands an end of another connection to the other process.
  bool pass(const Channel &Other) const;

  // For a worker.

  /// Sends the result of a job, and ends the process.
  [[noreturn]] void finish(llvm::StringRef Result) const;
  /// Sends the result of a job, and stays as a host: each job that is started on it gets a copy of
  /// the process. It returns in those copies only, with their jobs, and is then their channel.
  std::string host(llvm::StringRef Result);

private:
  std::optional<Channel> takePassed() const;

  int Socket;
};

} // namespace stringent
