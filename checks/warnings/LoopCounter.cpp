#include "checks/warnings/LoopCounter.h"
#include "checks/support/ArithmeticCast.h"
#include "clang/AST/ParentMapContext.h"

namespace clang::tidy::cann {

static bool names(const Expr *Code, const VarDecl &Counter) {
  const auto *Name =
      dyn_cast_or_null<DeclRefExpr>(Code ? Code->IgnoreImpCasts() : nullptr);
  return Name && Name->getDecl() == &Counter;
}

/// The `i` of `array[i]`, or of `vector[i]` where that takes a \p Target
/// anyway.
static const Expr *indexIn(const Stmt &Code, QualType Target,
                           const ASTContext &Context) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Code))
    return Element->isTypeDependent() ? nullptr : Element->getIdx();
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Code);
  const auto *Method =
      dyn_cast_or_null<CXXMethodDecl>(Call ? Call->getDirectCallee() : nullptr);
  return Method && Call->getOperator() == OO_Subscript &&
                 Method->getParent()->isInStdNamespace() &&
                 Context.hasSameType(Method->getParamDecl(0)->getType(), Target)
             ? Call->getArg(1)
             : nullptr;
}

static bool usesOnlyAsIndex(const Stmt *Code, const VarDecl &Counter,
                            QualType Target) {
  if (!Code)
    return true;
  if (names(dyn_cast<Expr>(Code), Counter))
    return false;
  const Expr *Index = indexIn(*Code, Target, Counter.getASTContext());
  return llvm::all_of(Code->children(), [&](const Stmt *Child) {
    return (Child == Index && names(Index, Counter) &&
            Index->getBeginLoc().isFileID()) ||
           usesOnlyAsIndex(Child, Counter, Target);
  });
}

std::optional<Fix> retypeCounter(const BinaryOperator &Condition,
                                 QualType Target, ASTContext &Context,
                                 const TranslationUnit &Unit) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(Condition.getLHS()->IgnoreImpCasts());
  const auto *Counter = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  const Expr *Start =
      Counter && Counter->isLocalVarDecl() ? Counter->getInit() : nullptr;
  if (Condition.getOpcode() != BO_LT || !Start ||
      !isa<IntegerLiteral>(Start->IgnoreImpCasts()) ||
      !Counter->getType()->isSignedIntegerType() ||
      !Counter->hasLocalStorage() || Counter->getType().hasQualifiers())
    return std::nullopt;
  const DynTypedNodeList Parents = Context.getParents(Condition);
  const auto *Loop = Parents.size() == 1 ? Parents[0].get<ForStmt>() : nullptr;
  const auto *Declared =
      dyn_cast_or_null<DeclStmt>(Loop ? Loop->getInit() : nullptr);
  const auto *Step =
      dyn_cast_or_null<UnaryOperator>(Loop ? Loop->getInc() : nullptr);
  if (!Declared || !Declared->isSingleDecl() ||
      Declared->getSingleDecl() != Counter || Loop->getCond() != &Condition ||
      !Step || !Step->isIncrementOp() || !names(Step->getSubExpr(), *Counter) ||
      !usesOnlyAsIndex(Condition.getRHS(), *Counter, Target) ||
      !usesOnlyAsIndex(Loop->getBody(), *Counter, Target))
    return std::nullopt;

  const std::string Type =
      standardTypeName(Target, Loop->getBeginLoc(), Context, Unit);
  const auto Head =
      Unit.writtenSpan({Counter->getBeginLoc(), Counter->getLocation()});
  if (!StringRef(Type).ends_with("_t") || !Head ||
      !Unit.macroUsesAt(*Head).empty() ||
      !llvm::all_of(Unit.tokensOf(*Head), [](const RawToken &Tok) {
        return Tok.isOneOf(tok::raw_identifier, tok::coloncolon);
      }))
    return std::nullopt;
  const unsigned TypeEnd = Unit.tokensOf(*Head).drop_back().back().End;
  Fix Mend =
      plainFix({replace(FileSpan{Head->File, Head->Begin, TypeEnd}, Type)},
               {.Code = {Loop}});
  Mend.Assumed->AllUses.push_back(
      {Counter, Unit.expandedSpan(Loop->getSourceRange())});
  // A cast needs less to be safe.
  if (!holdsInEveryBuild(*Mend.Assumed, Loop->getBeginLoc(), Unit))
    return std::nullopt;
  return Mend;
}

} // namespace clang::tidy::cann
