#include "tool/report/Report.h"

#include "clang/Tooling/DiagnosticsYaml.h"

using namespace clang::tooling;

namespace stringent {

void writeExportedFixes(const Results &What, llvm::ArrayRef<Edit> Edits, llvm::raw_ostream &Out) {
  const Project &Owner = What.Text.project();
  const auto MessageAt = [&](const Place &Where, const std::string &Text) {
    DiagnosticMessage Result(validText(Text));
    Result.FilePath = Owner.pathOf(Where.File);
    Result.FileOffset = Where.Offset;
    return Result;
  };
  TranslationUnitDiagnostics All;
  // For each place that a fix edits, the first finding that does so.
  std::map<std::pair<llvm::StringRef, unsigned>, std::size_t> Editors;
  for (const auto &[Index, One] : llvm::enumerate(What.Findings)) {
    Diagnostic &Entry = All.Diagnostics.emplace_back(One.Check, Diagnostic::Warning, Owner.root());
    Entry.Message = MessageAt(One.Where, One.Message);
    for (const Note &Step : One.Notes)
      Entry.Notes.push_back(MessageAt(Step.Where, Step.Message));
    for (const Edit &Change :
         One.Remedy ? llvm::ArrayRef(One.Remedy->Edits) : llvm::ArrayRef<Edit>())
      Editors.try_emplace({Change.File, Change.Offset}, Index);
  }
  for (const Edit &Change : Edits) {
    auto Nearest = Editors.lower_bound({Change.File, Change.Offset});
    if (Nearest != Editors.begin() &&
        (Nearest == Editors.end() || Nearest->first.first != Change.File ||
         Nearest->first.second > Change.Offset + Change.Length))
      --Nearest;
    const std::string Path = Owner.pathOf(Change.File);
    llvm::cantFail(All.Diagnostics[Nearest->second].Message.Fix[Path].add(
        {Path, Change.Offset, Change.Length, Change.Text}));
  }
  llvm::yaml::Output Yaml(Out);
  Yaml << All;
}

} // namespace stringent
