#include "tool/engine/layers/Guard.h"

#include "tool/engine/layers/Names.h"

using namespace clang;

namespace stringent {

LayerGuard::LayerGuard(Sema &Semantics, FileOwners &Owners,
                       std::function<void(const Objection &)> Reject)
    : Semantics(Semantics), PP(Semantics.getPreprocessor()), Sources(PP.getSourceManager()),
      Owners(Owners), Reject(std::move(Reject)),
      Hook(PP, [this](FileEntryRef Entry) { return directivesOf(Entry); }) {}

void LayerGuard::parseAgain(ArrayRef<PassageId> Passages) {
  for (const auto &[File, Index] : Passages)
    Known.Files[File].Parts.setRead(Index, true);
}

void LayerGuard::beginSource() {
  Braces = {};
  Passed.emplace(Known, PP, Braces);
  Notes.reset();
  Stack = {{}};
  Entered.clear();
  Declared.clear();
  Awaited = 0;
}

void LayerGuard::beginLayer(FileID Text) {
  beginSource();
  LayerText = Text;
  ++Known.Depth;
  Notes.emplace(Known, PP, Braces);
}

/// Whether no pragma changes what the next declarations mean.
static bool isNeutral(const Sema &Semantics) {
  return !Semantics.AlignPackStack.hasValue() && Semantics.PragmaAttributeStack.empty() &&
         !Semantics.MSStructPragmaOn && !Semantics.DataSegStack.hasValue() &&
         !Semantics.BSSSegStack.hasValue() && !Semantics.ConstSegStack.hasValue() &&
         !Semantics.PragmaClangDataSection.Valid && !Semantics.PragmaClangBSSSection.Valid &&
         !Semantics.PragmaClangRodataSection.Valid && !Semantics.PragmaClangRelroSection.Valid;
}

bool LayerGuard::isBetweenDeclarations(bool AtEdgeOfFile) const {
  return Braces.isBetweenDeclarations(AtEdgeOfFile) && isNeutral(Semantics) &&
         (!Notes || Notes->isOutsideCalls());
}

void LayerGuard::endLayer() {
  if (!isBetweenDeclarations(/*AtEdgeOfFile=*/true) || !Braces.Open.empty())
    Reject({"its headers leave a declaration or a pragma open", nullptr, Known.Depth});
  Notes->close();
  llvm::sort(Known.Spans, [](const auto &A, const auto &B) { return A.Begin < B.Begin; });
  recordNames(Known, Owners, Declared);
  // What a library says in a branch that no layer took, a source that takes it has to parse.
  for (LayerFile &File : Known.Files)
    for (const auto &[Index, Text] : llvm::enumerate(File.Parts.passages()))
      if (!File.inProject())
        File.Parts.setRead(Index, !File.Parsed[Index] && !Known.ByText.contains(Text.Hash));
}

bool LayerGuard::hasAllOfProject() {
  const bool Knew = Awaited == Known.Sections.size();
  while (Awaited < Known.Sections.size() &&
         (!Known.Sections[Awaited].InProject || Passed->reached(Awaited) != Never))
    ++Awaited;
  if (Awaited < Known.Sections.size())
    return false;
  if (const auto Misuse = Knew ? std::nullopt : checkOrder(Known, *Passed))
    Reject(*Misuse);
  return true;
}

void LayerGuard::see(Decl *Top) {
  Declared.emplace_back(Top, BeforeLookahead);
  if (!Passed || Notes)
    return;
  // The sooner a misfit shows, the less of the source is parsed in vain.
  hasAllOfProject();
  if (const auto Misuse = checkRivals(Known, *Passed, Top, BeforeLookahead))
    Reject(*Misuse);
}

void LayerGuard::endSource() {
  // A layer's findings are the source's only if the source has all of that code.
  if (!hasAllOfProject()) {
    const Section &Missing = Known.Sections[Awaited];
    Reject({"a part of " + Missing.File->Entry.getName().str() + " is not included", nullptr,
            Missing.Layer});
  }
  if (const auto Misuse = checkNames(Known, *Passed, Owners, Declared))
    Reject(*Misuse);
}

compat::Directives LayerGuard::directivesOf(FileEntryRef Entry) {
  const LayerFile *File = Known.ByEntry.lookup(&Entry.getFileEntry());
  EntersDirectivesOnly = File && File->Layer != (Notes ? Known.Depth : 0);
  // A project's file that is meant to be included again and again is parsed each time.
  if (EntersDirectivesOnly && !Passed->isInSection())
    EntersDirectivesOnly =
        isBetweenDeclarations(/*AtEdgeOfFile=*/true) &&
        (!File->inProject() ||
         (Entered.insert(File).second &&
          !llvm::all_of(File->SectionsAt, [](const auto &Starts) { return Starts.empty(); })));
  return EntersDirectivesOnly ? compat::Directives(File->Parts.directives()) : std::nullopt;
}

LayerFile *LayerGuard::describe(FileID Id, SrcMgr::CharacteristicKind Kind) {
  const OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(Id);
  LayerFile *File = Entry ? Known.ByEntry.lookup(&Entry->getFileEntry()) : nullptr;
  if (File && File->UnderRoot && File->System != SrcMgr::isSystem(Kind))
    Reject(
        {Entry->getName().str() + " is a system header for some sources only", File, File->Layer});
  if (File || !Entry || !Notes)
    return File;
  File = &Known.Files.emplace_back(*Entry, Sources.getBufferData(Id), PP.getLangOpts());
  File->Number = Known.Files.size() - 1;
  File->Layer = Known.Depth;
  File->UnderRoot = !Owners.isLibrary(*Entry);
  File->System = SrcMgr::isSystem(Kind);
  return Known.ByEntry[&Entry->getFileEntry()] = File;
}

void LayerGuard::LexedFileChanged(FileID Id, LexedFileChangeReason Reason,
                                  SrcMgr::CharacteristicKind Kind, FileID /*Previous*/,
                                  SourceLocation /*Where*/) {
  if (!Passed)
    return;
  if (Reason == LexedFileChangeReason::EnterFile) {
    OpenFile &Added = Stack.emplace_back(OpenFile{Id, Sources.getLocForStartOfFile(Id),
                                                  Sources.getFileIDSize(Id), describe(Id, Kind)});
    Added.DirectivesOnly = std::exchange(EntersDirectivesOnly, false);
    if (Added.File && (Added.DirectivesOnly || Notes))
      Added.Ahead = Added.File->Parts.passages();
  } else if (Stack.size() > 1) {
    advanceTo(Stack.back().Start.getLocWithOffset(static_cast<int>(Stack.back().Size)));
    Stack.pop_back();
  }
  AtEdgeOfFile = true;
}

void LayerGuard::advanceTo(SourceLocation Where, Matcher::Redefined Changed) {
  if (!Passed || Stack.back().Ahead.empty())
    return;
  OpenFile &Top = Stack.back();
  const unsigned Offset = Where.getRawEncoding() - Top.Start.getRawEncoding();
  while (Offset <= Top.Size && !Top.Ahead.empty() && Top.Ahead.front().Begin <= Offset) {
    const Passage &Text = Top.Ahead.front();
    Top.Ahead = Top.Ahead.drop_front();
    if (Top.DirectivesOnly && !Top.File->Parts.isRead(Text)) {
      if (!Passed->isInSection() && !isBetweenDeclarations(/*AtEdgeOfFile=*/true))
        Reject({"a declaration goes on in " + Top.File->Entry.getName().str(), Top.File,
                Top.File->Layer});
      if (Notes)
        Notes->close();
      if (const auto Misfit = Passed->pass(*Top.File, Text, ++Now, Changed))
        Reject(*Misfit);
    } else if (Passed->isInSection()) {
      Reject({Top.File->Entry.getName().str() + " has more in a declaration", Top.File,
              Top.File->Layer});
    } else if (Notes) {
      Notes->begin(*Top.File, Text, Top.Start, isBetweenDeclarations(AtEdgeOfFile));
    }
    AtEdgeOfFile = false;
  }
}

void LayerGuard::admit(const Token &Next) {
  const auto Outer = llvm::find_if(llvm::reverse(Stack), std::mem_fn(&OpenFile::DirectivesOnly));
  const LayerFile *File = Outer == Stack.rend() ? nullptr : Outer->File;
  const bool ClosesUnseen =
      Next.is(tok::r_brace) && !Braces.Open.empty() && !Braces.Open.back().Parsed;
  if (ClosesUnseen || !Passed->admitsToken(Owners.isLibrary(Next.getLocation())))
    Reject({"a shared header's declaration goes on in other text", File, File ? File->Layer : 1});
}

void LayerGuard::see(const Token &Next) {
  if (!Passed)
    return;
  advanceTo(Next.getLocation());
  if (!Passed->admitsToken(/*OfLibrary=*/false))
    admit(Next);
  if (Notes)
    Notes->noteToken(Next);
  Braces.see(Next);
  BeforeLookahead = std::exchange(LastToken, ++Now);
}

void LayerGuard::InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/,
                                    StringRef /*Name*/, bool /*Angled*/, CharSourceRange /*Range*/,
                                    OptionalFileEntryRef Entry, StringRef /*SearchPath*/,
                                    StringRef /*RelativePath*/, const Module * /*Suggested*/,
                                    bool /*Imported*/, SrcMgr::CharacteristicKind /*Kind*/) {
  advanceTo(Hash);
  AtEdgeOfFile = true;
  const LayerFile *File = Entry ? Known.ByEntry.lookup(&Entry->getFileEntry()) : nullptr;
  // Clang looks for a file's own includes beside the name that it first had.
  if (File && !Entered.contains(File) &&
      &File->Entry.getDir().getDirEntry() != &Entry->getDir().getDirEntry())
    Reject({Entry->getName().str() + " is reached through another link", File, File->Layer});
  if (!Entry || !Notes || Known.Depth != 1)
    return;
  const FileEntry *Included = &Entry->getFileEntry();
  if (Stack.back().Id == LayerText)
    Known.Lines[Included].push_back(Sources.getSpellingLineNumber(Hash));
  else if (Stack.back().File)
    Known.Includers[Included].insert(&Stack.back().File->Entry.getFileEntry());
}

void LayerGuard::SourceRangeSkipped(SourceRange Range, SourceLocation /*Endif*/) {
  advanceTo(Range.getBegin());
  if (!Passed)
    return;
  OpenFile &Top = Stack.back();
  const unsigned End = Range.getEnd().getRawEncoding() - Top.Start.getRawEncoding();
  Top.Ahead = Top.Ahead.drop_while([&](const Passage &Text) { return Text.Begin < End; });
}

void LayerGuard::PragmaDirective(SourceLocation Where, PragmaIntroducerKind Kind) {
  advanceTo(Sources.getExpansionLoc(Where));
  const auto *Text = static_cast<const Lexer *>(PP.getCurrentLexer());
  if (!Notes || Kind == PIK_HashPragma || !Text)
    return;
  const StringRef Word = StringRef(Text->getBufferLocation()).ltrim();
  if (Word.starts_with("push_macro") || Word.starts_with("pop_macro") || Word.starts_with("once"))
    Notes->noteEffect();
}

void LayerGuard::MacroDefined(const Token &Name, const MacroDirective *Directive) {
  const auto *Before = dyn_cast_or_null<DefMacroDirective>(Directive->getPrevious());
  advanceTo(Name.getLocation(), {Name.getIdentifierInfo(), Before ? Before->getInfo() : nullptr});
}

void LayerGuard::MacroUndefined(const Token &Name, const MacroDefinition & /*Old*/,
                                const MacroDirective * /*Directive*/) {
  advanceTo(Name.getLocation());
}

void LayerGuard::MacroExpands(const Token &Name, const MacroDefinition &Macro,
                              SourceRange /*Range*/, const MacroArgs *Arguments) {
  const IdentifierInfo *Identifier = Name.getIdentifierInfo();
  const MacroInfo &Info = *Macro.getMacroInfo();
  if (Info.isBuiltinMacro() &&
      (Identifier->isStr("__INCLUDE_LEVEL__") || Identifier->isStr("__BASE_FILE__")))
    Reject({"it uses " + Identifier->getName().str(), Notes ? Stack.back().File : nullptr});
  if (PP.isParsingIfOrElifDirective())
    return;
  advanceTo(Name.getLocation());
  if (!Notes)
    return;
  const SourceLocation Where = Sources.getExpansionLoc(Name.getLocation());
  // Outside a passage, it names a file to include.
  const auto Last = llvm::ArrayRef(Known.Spans).take_back();
  if (!Last.empty() && Sources.isInFileID(Last[0].Begin, Stack.back().Id) && Where < Last[0].End)
    Notes->noteExpansion(Identifier, Info, Arguments);
}

std::vector<unsigned> LayerGuard::linesIncluding(const LayerFile &File) const {
  std::vector<unsigned> Lines;
  llvm::SetVector<const FileEntry *> Leading;
  Leading.insert(&File.Entry.getFileEntry());
  for (std::size_t Next = 0; Next < Leading.size(); ++Next) {
    llvm::append_range(Lines, Known.Lines.lookup(Leading[Next]));
    for (const FileEntry *Includer : Known.Includers.lookup(Leading[Next]))
      Leading.insert(Includer);
  }
  return Lines;
}

} // namespace stringent
