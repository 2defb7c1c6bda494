// The one binary format of workers, the cache, shards and saved summaries.
//
// A type opts in with a method, or a free function, that lists its fields once for both directions:
//   void transfer(auto &Stream) { Stream(First, Second); }
#pragma once

#include "checks/support/Hash.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace stringent {

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

template <typename Archive, typename T>
void transfer(Archive &Stream, T &Value)
  requires requires { Value.transfer(Stream); }
{
  Value.transfer(Stream);
}

class ArchiveWriter {
public:
  template <typename... Ts> void operator()(const Ts &...Values) { (write(Values), ...); }
  std::string take() { return std::move(Bytes); }

private:
  template <Scalar T> void write(const T &Value) {
    std::array<std::uint8_t, 10> Buffer{};
    const unsigned Size = llvm::encodeULEB128(static_cast<std::uint64_t>(Value), Buffer.data());
    Bytes.append(Buffer.begin(), Buffer.begin() + Size);
  }
  void write(const std::string &Text) {
    write(Text.size());
    Bytes += Text;
  }
  template <typename T> void write(const std::vector<T> &Items) {
    write(Items.size());
    for (const T &Item : Items)
      write(Item);
  }
  template <typename T> void write(const std::optional<T> &Item) {
    write(Item.has_value());
    if (Item)
      write(*Item);
  }
  // transfer() takes a mutable value for the reader's sake; the writer only reads it.
  template <typename T> void write(const T &Value) { transfer(*this, const_cast<T &>(Value)); }

  std::string Bytes;
};

class ArchiveReader {
public:
  explicit ArchiveReader(llvm::StringRef Bytes) : Rest(Bytes) {}

  template <typename... Ts> void operator()(Ts &...Values) { (read(Values), ...); }
  /// Marks the input as malformed, for a transfer() that finds its value inconsistent.
  void reject() { Failed = true; }
  bool succeeded() const { return !Failed && Rest.empty(); }

private:
  template <Scalar T> void read(T &Value) {
    unsigned Size = 0;
    const char *Error = nullptr;
    Value =
        static_cast<T>(llvm::decodeULEB128(Rest.bytes_begin(), &Size, Rest.bytes_end(), &Error));
    Failed |= Error != nullptr;
    Rest = Rest.substr(Size);
  }
  /// Every item takes at least a byte, so a larger count is damage, not a reason to allocate.
  std::size_t readCount() {
    std::size_t Count = 0;
    read(Count);
    Failed |= Count > Rest.size();
    return Failed ? 0 : Count;
  }
  void read(std::string &Text) {
    const std::size_t Size = readCount();
    Text = Rest.take_front(Size);
    Rest = Rest.drop_front(Size);
  }
  template <typename T> void read(std::vector<T> &Items) {
    Items.resize(readCount());
    for (T &Item : Items)
      read(Item);
  }
  template <typename T> void read(std::optional<T> &Item) {
    bool Present = false;
    read(Present);
    if (Present)
      read(Item.emplace());
  }
  template <typename T> void read(T &Value) { transfer(*this, Value); }

  llvm::StringRef Rest;
  bool Failed = false;
};

/// The value's bytes, followed by their checksum.
template <typename T> std::string encode(const T &Value) {
  ArchiveWriter Writer;
  Writer(Value);
  std::string Bytes = Writer.take();
  std::array<char, sizeof(std::uint64_t)> Checksum{};
  llvm::support::endian::write64le(Checksum.data(), contentHash(Bytes));
  Bytes.append(Checksum.begin(), Checksum.end());
  return Bytes;
}

/// Nothing if the bytes are damaged or cut short.
template <typename T> std::optional<T> decode(llvm::StringRef Bytes) {
  if (Bytes.size() < sizeof(std::uint64_t))
    return std::nullopt;
  const llvm::StringRef Payload = Bytes.drop_back(sizeof(std::uint64_t));
  if (llvm::support::endian::read64le(Payload.end()) != contentHash(Payload))
    return std::nullopt;
  T Value{};
  ArchiveReader Reader(Payload);
  Reader(Value);
  if (!Reader.succeeded())
    return std::nullopt;
  return Value;
}

} // namespace stringent
