#include "tool/engine/layers/Headroom.h"

using namespace clang;

namespace stringent {
namespace {

void growTables(ASTContext &Context);

/// The tables are private, and only an explicit instantiation may name them.
template <auto... Tables> struct Grower {
  friend void growTables(ASTContext &Context) {
    constexpr unsigned ForOneSource = 4096;
    ((Context.*Tables).reserve((Context.*Tables).size() + ForOneSource), ...);
  }
};

template struct Grower<&ASTContext::FunctionProtoTypes, &ASTContext::DependentNameTypes,
                       &ASTContext::SubstTemplateTypeParmTypes, &ASTContext::PointerTypes,
                       &ASTContext::LValueReferenceTypes, &ASTContext::RValueReferenceTypes>;

} // namespace

void makeHeadroom(ASTContext &Context) { growTables(Context); }

} // namespace stringent
