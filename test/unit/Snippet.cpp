#include "test/unit/Snippet.h"

#include "checks/support/Project.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"

#include <gtest/gtest.h>

namespace stringent {
namespace {

constexpr llvm::StringRef LibraryHeader = R"(
  extern "C" {
  unsigned long strlen(const char *);
  char *strcpy(char *, const char *);
  char *strchr(const char *, int);
  long strtol(const char *, char **, int);
  int puts(const char *);
  int putenv(char *);
  void free(void *);
  [[noreturn]] void abort();
  }
  int unknown(const void * = nullptr);
)";

class Inspector : public ASTConsumer {
public:
  Inspector(Preprocessor &PP, const std::function<void(const Snippet &)> &Test)
      : PP(PP), Hidden(HiddenCode::watch(Owner, PP)), Test(Test) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    ASSERT_FALSE(PP.getDiagnostics().hasErrorOccurred());
    Unit U(Owner, Context, PP, *Hidden);
    Test(
        {U.functionOf(Context.getTranslationUnitDecl()->lookup(&Context.Idents.get("f")).front())});
  }

private:
  Project Owner = llvm::cantFail(Project::at("/snippet"));
  Preprocessor &PP;
  std::shared_ptr<HiddenCode> Hidden;
  const std::function<void(const Snippet &)> &Test;
};

class InspectAction : public ASTFrontendAction {
public:
  explicit InspectAction(const std::function<void(const Snippet &)> &Test) : Test(Test) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Instance,
                                                 StringRef /*File*/) override {
    return std::make_unique<Inspector>(Instance.getPreprocessor(), Test);
  }

private:
  const std::function<void(const Snippet &)> &Test;
};

} // namespace

const Stmt *Snippet::at(StringRef Mark) const {
  const SourceManager &Sources = Code.unit().Sources;
  const std::string Comment = ("/*" + Mark + "*/").str();
  const std::size_t Offset =
      Sources.getBufferData(Sources.getMainFileID()).find(Comment) + Comment.size();
  for (const Stmt *S : Code.nodes())
    if (S->getBeginLoc().isValid() &&
        Sources.getFileOffset(Sources.getFileLoc(S->getBeginLoc())) == Offset)
      return isa<Expr>(S) ? strip(cast<Expr>(S)) : S;
  llvm::report_fatal_error("nothing is marked " + Mark);
}

const VarDecl *Snippet::variable(StringRef Name) const {
  const auto IsIt = [&](const VarDecl *Declared) { return Declared->getName() == Name; };
  const auto *Local = llvm::find_if(Code.locals(), IsIt);
  return Local != Code.locals().end() ? *Local : *llvm::find_if(parametersOf(Code.owner()), IsIt);
}

void inspect(StringRef Text, const std::function<void(const Snippet &)> &Test) {
  SCOPED_TRACE(Text.str());
  EXPECT_TRUE(tooling::runToolOnCodeWithArgs(
      std::make_unique<InspectAction>(Test), Text, {"-std=c++17", "-w", "-include/library/c.h"},
      "/snippet/a.cpp", "clang", std::make_shared<PCHContainerOperations>(),
      {{"/library/c.h", LibraryHeader.str()}}));
}

} // namespace stringent
