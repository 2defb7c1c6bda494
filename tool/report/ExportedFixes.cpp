#include "tool/report/Report.h"

#include "clang/Tooling/DiagnosticsYaml.h"

using namespace clang::tooling;

namespace stringent {

void writeExportedFixes(const Report &What, bool Unsafe, llvm::raw_ostream &Out) {
  const Project &Owner = What.Text.project();
  const auto MessageAt = [&](const Place &Where, const std::string &Text) {
    DiagnosticMessage Result(validText(Text));
    Result.FilePath = Owner.pathOf(Where.File);
    Result.FileOffset = Where.Offset;
    return Result;
  };
  TranslationUnitDiagnostics All;
  for (const Finding &One : What.Findings) {
    Diagnostic &Entry = All.Diagnostics.emplace_back(One.Check, Diagnostic::Warning, Owner.root());
    Entry.Message = MessageAt(One.Where, One.Message);
    for (const Note &Step : One.Notes)
      Entry.Notes.push_back(MessageAt(Step.Where, Step.Message));
    if (!One.Remedy || !(One.Remedy->Safe || Unsafe))
      continue;
    for (const Edit &Change : One.Remedy->Edits) {
      const std::string Path = Owner.pathOf(Change.File);
      if (llvm::errorToBool(
              Entry.Message.Fix[Path].add({Path, Change.Offset, Change.Length, Change.Text}))) {
        Entry.Message.Fix.clear();
        break;
      }
    }
  }
  llvm::yaml::Output Yaml(Out);
  Yaml << All;
}

} // namespace stringent
