#include "tool/clangd/Relay.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"

#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace stringent {

std::string pathOfUri(StringRef Uri) {
  Uri.consume_front("file:");
  std::string Path;
  for (; !Uri.empty(); Uri = Uri.drop_front()) {
    std::uint8_t Byte = Uri.front();
    if (Byte == '%' && Uri.size() > 2 && tryGetHexFromNibbles(Uri[1], Uri[2], Byte))
      Uri = Uri.drop_front(2);
    Path += static_cast<char>(Byte);
  }
  return realPath("/" + StringRef(Path).ltrim('/').str());
}

void Relay::start(Listeners Given) {
  Notify = std::move(Given);
  std::array<int, 2> Ends{};
  if (isatty(STDIN_FILENO) || pipe(Ends.data()) != 0)
    return;
  const int Input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  dup2(Ends[0], STDIN_FILENO);
  close(Ends[0]);
  Output = Ends[1];
  fcntl(Output, F_SETFD, FD_CLOEXEC);
  std::thread([this, Input] { passOn(Input); }).detach();
}

void Relay::send(StringRef Bytes) const {
  while (!Bytes.empty()) {
    const ssize_t Sent = sys::RetryAfterSignal(-1, ::write, Output, Bytes.data(), Bytes.size());
    Bytes = Bytes.substr(Sent > 0 ? Sent : Bytes.size());
  }
}

/// The length of the first message, or of a first line that is no header of one; zero if more must
/// be read.
static std::size_t lengthOfFirst(StringRef Pending, StringRef &Body) {
  constexpr StringRef Header = "Content-Length:";
  Body = {};
  if (!Pending.starts_with("Content-"))
    return Pending.find('\n') + 1;
  const std::size_t Blank = std::min(Pending.find("\n\r\n"), Pending.find("\n\n"));
  if (Blank == StringRef::npos)
    return 0;
  const std::size_t Start = Pending.find('\n', Blank + 1) + 1;
  std::size_t Size = 0;
  std::ignore =
      to_integer(Pending.take_front(Start).split(Header).second.split('\n').first.trim(), Size, 10);
  Body = Pending.substr(Start, Size);
  return Body.size() == Size ? Start + Size : 0;
}

void Relay::passOn(int Input) {
  std::string Pending;
  std::array<char, 1 << 16> Chunk{};
  for (ssize_t Size = 0;
       (Size = sys::RetryAfterSignal(-1, ::read, Input, Chunk.data(), Chunk.size())) > 0;) {
    Pending.append(Chunk.data(), Size);
    StringRef Body;
    while (const std::size_t Length = lengthOfFirst(Pending, Body)) {
      const std::scoped_lock Guard(Lock);
      send(StringRef(Pending).take_front(Length));
      observe(Body);
      Pending.erase(0, Length);
    }
  }
  const std::scoped_lock Guard(Lock);
  send(Pending);
  Open.clear();
  close(Output);
}

void Relay::observe(StringRef Message) {
  const auto Parsed = expectedToOptional(json::parse(Message));
  const json::Object *Top = Parsed ? Parsed->getAsObject() : nullptr;
  const json::Object *Parameters = Top ? Top->getObject("params") : nullptr;
  const json::Object *Document = Parameters ? Parameters->getObject("textDocument") : nullptr;
  StringRef Method = Document ? Top->getString("method").value_or("") : "";
  if (!Method.consume_front("textDocument/did"))
    return;
  const std::string Uri = Document->getString("uri").value_or("").str();
  const std::string Path = pathOfUri(Uri);
  if (Method == "Save") {
    Notify.Saved(Path);
  } else if (Method == "Close") {
    Open.erase(Path);
    Notify.Closed(Path);
  } else {
    Open[Path] = json::Object{{"uri", Uri}, {"version", Document->getInteger("version")}};
  }
}

void Relay::refresh(const std::string &Path) {
  const std::scoped_lock Guard(Lock);
  const auto Document = Open.find(Path);
  if (Document == Open.end())
    return;
  const std::string Body =
      formatv("{0}", json::Value(json::Object{
                         {"jsonrpc", "2.0"},
                         {"method", "textDocument/didChange"},
                         {"params", json::Object{{"textDocument", json::Object(Document->second)},
                                                 {"contentChanges", json::Array()},
                                                 {"forceRebuild", true}}}}));
  send("Content-Length: " + utostr(Body.size()) + "\r\n\r\n" + Body);
}

} // namespace stringent
