#include "tool/engine/layers/Headroom.h"

#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace stringent {
namespace {

void growTables(ASTContext &Owner);
void growTables(DeclarationNameTable &Owner);
void growTables(SourceManager &Owner);

/// The tables are private, and only an explicit instantiation may name them.
template <typename Class, unsigned ForOneSource, auto... Tables> struct Grower {
  friend void growTables(Class &Owner) {
    ((Owner.*Tables).reserve((Owner.*Tables).size() + ForOneSource), ...);
  }
};

template struct Grower<ASTContext, 4096, &ASTContext::FunctionProtoTypes,
                       &ASTContext::DependentNameTypes, &ASTContext::SubstTemplateTypeParmTypes,
                       &ASTContext::PointerTypes, &ASTContext::LValueReferenceTypes,
                       &ASTContext::RValueReferenceTypes, &ASTContext::TemplateSpecializationTypes,
                       &ASTContext::QualifiedTemplateNames, &ASTContext::TemplateTypeParmTypes,
                       &ASTContext::TypedefTypes>;
template struct Grower<DeclarationNameTable, 1024, &DeclarationNameTable::CXXConstructorNames,
                       &DeclarationNameTable::CXXDestructorNames>;
template struct Grower<SourceManager, 65536, &SourceManager::LocalSLocEntryTable>;

} // namespace

void makeHeadroom(ASTContext &Context) {
  growTables(Context);
  growTables(Context.DeclarationNames);
  growTables(Context.getSourceManager());
}

} // namespace stringent
