#include "tool/engine/Channel.h"

#include "tool/engine/Process.h"

#include "llvm/Support/Errno.h"

#include <array>
#include <cstring>

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace stringent {

std::optional<std::pair<Channel, Channel>> Channel::open() {
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, Ends.data()) != 0)
    return std::nullopt;
  return std::pair(Channel(Ends[0]), Channel(Ends[1]));
}

Channel &Channel::operator=(Channel &&Other) noexcept {
  const Channel Old(std::exchange(Socket, std::exchange(Other.Socket, -1)));
  return *this;
}

Channel::~Channel() {
  if (Socket >= 0)
    close(Socket);
}

static bool sendAll(int Socket, const void *Data, std::size_t Size) {
  for (const auto *At = static_cast<const char *>(Data); Size != 0;) {
    const ssize_t Sent = sys::RetryAfterSignal(-1, ::send, Socket, At, Size, MSG_NOSIGNAL);
    if (Sent <= 0)
      return false;
    At += Sent;
    Size -= Sent;
  }
  return true;
}

static bool receiveAll(int Socket, void *Data, std::size_t Size) {
  for (auto *At = static_cast<char *>(Data); Size != 0;) {
    const ssize_t Received = sys::RetryAfterSignal(-1, ::read, Socket, At, Size);
    if (Received <= 0)
      return false;
    At += Received;
    Size -= Received;
  }
  return true;
}

bool Channel::send(StringRef Message) const {
  const std::size_t Size = Message.size();
  return sendAll(Socket, &Size, sizeof Size) && sendAll(Socket, Message.data(), Size);
}

std::optional<std::string> Channel::receive() const {
  std::size_t Size = 0;
  if (!receiveAll(Socket, &Size, sizeof Size))
    return std::nullopt;
  std::string Message(Size, '\0');
  return receiveAll(Socket, Message.data(), Size) ? std::optional(std::move(Message))
                                                  : std::nullopt;
}

namespace {

/// A message of one byte, with room for one descriptor.
struct Envelope : msghdr {
  Envelope() : msghdr{} {
    msg_iov = &Part;
    msg_iovlen = 1;
    msg_control = Room.data();
    msg_controllen = Room.size();
  }

  char Byte = 0;
  iovec Part{&Byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> Room{};
};

} // namespace

bool Channel::pass(const Channel &Other) const {
  Envelope Message;
  cmsghdr *Header = CMSG_FIRSTHDR(&Message);
  Header->cmsg_level = SOL_SOCKET;
  Header->cmsg_type = SCM_RIGHTS;
  Header->cmsg_len = CMSG_LEN(sizeof(int));
  std::memcpy(CMSG_DATA(Header), &Other.Socket, sizeof(int));
  return sys::RetryAfterSignal(-1, ::sendmsg, Socket, &Message, MSG_NOSIGNAL) == 1;
}

std::optional<Channel> Channel::takePassed() const {
  Envelope Message;
  if (sys::RetryAfterSignal(-1, ::recvmsg, Socket, &Message, 0) != 1 || !CMSG_FIRSTHDR(&Message))
    return std::nullopt;
  Channel Passed;
  std::memcpy(&Passed.Socket, CMSG_DATA(CMSG_FIRSTHDR(&Message)), sizeof(int));
  return Passed;
}

void Channel::finish(StringRef Result) const {
  send(Result);
  _exit(0);
}

std::string Channel::host(StringRef Result) {
  send(Result);
  leaveNoSharedRoom();
  while (std::optional<Channel> Passed = takePassed()) {
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    if (fork() != 0)
      continue;
    confineWorker();
    *this = std::move(*Passed);
    send(std::to_string(getpid()));
    if (std::optional<std::string> Job = receive())
      return std::move(*Job);
    _exit(0);
  }
  // The time of a process counts for its parent only if that waits for it.
  while (sys::RetryAfterSignal(-1, ::wait, nullptr) > 0) {
  }
  _exit(0);
}

} // namespace stringent
