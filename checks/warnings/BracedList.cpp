#include "checks/warnings/BracedList.h"
#include "checks/support/OtherConfigurations.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

static const Expr *parentOf(const Expr &Child, ASTContext &Context) {
  const Expr *Parent = nullptr;
  for (const DynTypedNode &Node : Context.getParents(Child)) {
    const auto *List = Node.get<InitListExpr>();
    // An element has both forms of its list as parents.
    if (List && List->isSemanticForm())
      return List;
    if (!Parent)
      Parent = List ? List->getSemanticForm() : Node.get<Expr>();
  }
  return Parent;
}

Surroundings surroundingsOf(const Expr &Inner, ASTContext &Context) {
  Surroundings Around;
  const Expr *Outer = &Inner;
  for (; isa_and_present<InitListExpr, CXXConstructExpr, ImplicitCastExpr,
                         CXXStdInitializerListExpr, MaterializeTemporaryExpr,
                         CXXBindTemporaryExpr, DesignatedInitExpr>(Outer);
       Outer = parentOf(*Outer, Context))
    if (isa<InitListExpr, CXXConstructExpr>(Outer))
      Around.Initializers.push_back(Outer);
  Around.Call = dyn_cast_if_present<CallExpr>(Outer);
  Around.IsInstantiated =
      !match(expr(isInTemplateInstantiation()), Inner, Context).empty();
  return Around;
}

static bool holdsConditional(SourceRange Range, const TranslationUnit &Unit) {
  const std::optional<FileSpan> Span = Unit.writtenSpan(Range);
  return Span && Unit.conditionals(Span->File).haveEdgeIn(*Span);
}

static bool takesTheSameEverywhere(const Expr &Initializer, SourceLocation Use,
                                   const TranslationUnit &Unit) {
  const QualType Type = Initializer.getType();
  if (!meansTheSameEverywhere(Type, Use, Unit))
    return false;
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record)
    return true;
  // A conditional element or member shifts the ones after it.
  if (holdsConditional(Record->getSourceRange(), Unit) ||
      (isa<InitListExpr>(Initializer) &&
       holdsConditional(Initializer.getSourceRange(), Unit)))
    return false;
  const auto *Construct = dyn_cast<CXXConstructExpr>(&Initializer);
  return !Construct ||
         meansTheSameEverywhere(*Construct->getConstructor(), Use, Unit);
}

bool initializesTheSameEverywhere(const Surroundings &Around,
                                  SourceLocation Use,
                                  const TranslationUnit &Unit) {
  return !Around.IsInstantiated &&
         (!Around.Call ||
          meansTheSameEverywhere(*Around.Call->getCallee(), Unit)) &&
         llvm::all_of(Around.Initializers, [&](const Expr *Initializer) {
           return takesTheSameEverywhere(*Initializer, Use, Unit);
         });
}

} // namespace clang::tidy::cann
