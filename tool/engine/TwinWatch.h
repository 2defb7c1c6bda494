// Notices when a parse depends on a macro that the twin commands of its source disagree on.
#pragma once

#include "clang/Lex/Preprocessor.h"

namespace stringent {

/// The joined command defines each such macro, so that Clang reports every use of it.
class TwinWatch : public clang::PPCallbacks {
public:
  TwinWatch(clang::Preprocessor &PP, llvm::ArrayRef<std::string> Names);

  bool twinsDiffer() const;
  /// What a layer has used counts for everything on it.
  void endLayer() { Differ = twinsDiffer(); }

  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &Macro,
                    clang::SourceRange Range, const clang::MacroArgs *Arguments) override;
  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &Macro,
                      const clang::MacroDirective *Directive) override;
  void Ifdef(clang::SourceLocation Where, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override;
  void Ifndef(clang::SourceLocation Where, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override;
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
  void Elifdef(clang::SourceLocation Where, const clang::Token &Name,
               const clang::MacroDefinition &Macro) override;
  void Elifndef(clang::SourceLocation Where, const clang::Token &Name,
                const clang::MacroDefinition &Macro) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange Range) override;
  void If(clang::SourceLocation Where, clang::SourceRange Condition,
          ConditionValueKind Value) override;
  void Elif(clang::SourceLocation Where, clang::SourceRange Condition, ConditionValueKind Value,
            clang::SourceLocation If) override;

private:
  void note(const clang::Token &Name);

  clang::Preprocessor &PP;
  llvm::SmallPtrSet<const clang::IdentifierInfo *, 8> Disputed;
  bool Differ = false;
  /// Those whose definition the present condition asks about.
  llvm::SmallVector<clang::MacroInfo *, 2> Asked;
};

} // namespace stringent
