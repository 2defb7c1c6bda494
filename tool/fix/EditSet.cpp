#include "tool/fix/EditSet.h"

#include "tool/fix/Formatter.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace stringent {

static bool isInclude(const Edit &One) {
  return One.Length == 0 && StringRef(One.Text).starts_with("#include");
}

/// Edits that start together clash, because their order would matter; that of includes does not.
static bool clash(const Edit &A, const Edit &B) {
  if (A == B)
    return false;
  if (A.Offset == B.Offset)
    return !(isInclude(A) && isInclude(B));
  return A.Offset < B.Offset + B.Length && B.Offset < A.Offset + A.Length;
}

bool EditSet::add(const Fix &Remedy) {
  for (const Edit &New : Remedy.Edits) {
    const auto File = Files.find(New.File);
    if (File == Files.end())
      continue;
    const auto After = File->second.lower_bound(New);
    if ((After != File->second.end() && clash(New, *After)) ||
        (After != File->second.begin() && clash(New, *std::prev(After))))
      return false;
  }
  for (const Edit &New : Remedy.Edits)
    Files[New.File].insert(New);
  return true;
}

Error Revision::apply(const std::set<Edit> &Edits, StringRef Path) {
  tooling::Replacements Step;
  for (auto One = Edits.begin(); One != Edits.end();) {
    const unsigned Offset = One->Offset;
    unsigned Length = 0;
    std::string Text;
    for (; One != Edits.end() && One->Offset == Offset; ++One) {
      Length += One->Length;
      Text += One->Text;
    }
    if (Error Problem = Step.add({Path, Offset, Length, Text}))
      return Problem;
  }
  auto Tidy = formatted(Current, Step, Path);
  auto Result = Tidy ? tooling::applyAllReplacements(Current, *Tidy) : Tidy.takeError();
  if (!Result)
    return Result.takeError();
  Current = std::move(*Result);
  Changes = Changes.merge(*Tidy);
  Latest = std::move(*Tidy);
  return Error::success();
}

} // namespace stringent
