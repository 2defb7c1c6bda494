#include "tool/engine/Vocabulary.h"

#include "checks/Archive.h"

#include "clang/Basic/CharInfo.h"

using namespace llvm;

namespace stringent {

// The top bit stays clear, because DenseSet reserves the highest values.
Word wordOf(StringRef Identifier) { return static_cast<Word>(contentHash(Identifier)) >> 1; }

const Vocabulary::Words &Vocabulary::of(StringRef Path) {
  const auto [Known, New] = ByPath.try_emplace(Path);
  Words &Found = Known->second;
  if (!New)
    return Found;
  const auto Buffer = Files.getBufferForFile(Path);
  const auto InWord = [](char Next) {
    return !clang::isASCII(Next) || clang::isAsciiIdentifierContinue(Next, /*AllowDollar=*/true);
  };
  StringRef Last;
  for (StringRef Rest = Buffer ? (*Buffer)->getBuffer() : ""; !Rest.empty();) {
    Rest = Rest.drop_until(InWord);
    const StringRef Next = Rest.take_while(InWord);
    Rest = Rest.drop_front(Next.size());
    Found.Mentioned.insert(wordOf(Next));
    if (std::exchange(Last, Next) == "define")
      Found.Defined.insert(wordOf(Next));
  }
  return Found;
}

} // namespace stringent
